#include "accord.h"

enum { N = 2000 };

int main(void) {
  int sum = 5;
#pragma acc enter data copyin(sum)
#pragma acc parallel loop reduction(+:sum)
  for (int i = 0; i < N; i++) sum += 1;
  accord_compare(sum, 5, "the host is untouched");
#pragma acc exit data copyout(sum)
  accord_compare(sum, 5 + N, "the sum");
  accord_done();
}
