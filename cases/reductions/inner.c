#include "accord.h"

int main(void) {
  int rows[40];
#pragma acc parallel loop gang copyout(rows)
  for (int i = 0; i < 40; i++) {
    int sum = i;
#pragma acc loop worker reduction(+:sum)
    for (int j = 0; j < 10; j++)
#pragma acc loop vector reduction(+:sum)
      for (int k = 0; k < 100; k++) sum += j;
    rows[i] = sum;
  }
  accord_compare_each(i, 40, rows[i], i + 4500, "the row sums");
  accord_done();
}
