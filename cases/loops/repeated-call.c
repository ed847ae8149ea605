#include "accord.h"
#include <stdlib.h>

volatile int given = -4;

int main(void) {
  int visits[20] = {0}, order = given;
#pragma acc parallel copy(visits)
#pragma acc loop gang vector
  for (int i = 0; i < abs(order) * (SECOND + 1) / 2; i++) visits[i] += 1;
  accord_compare_each(i, 20, visits[i], i < 10, "each iteration once");
  accord_done();
}
