#include <openacc.h>
#include <stdlib.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  int *p = (int *)calloc(N, sizeof(int));
  acc_copyin(p, N * sizeof(int));
  accord_step("run");
#pragma acc parallel loop
  for (int i = 0; i < N; i++) p[i] = i;
  accord_step("fetch");
  acc_copyout(p, N * sizeof(int));
  accord_compare(p[N - 1], N - 1, "the pointer was translated");
  accord_done();
}
