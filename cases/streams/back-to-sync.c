#include "accord.h"

enum { N = 2048 };

static void add_one(int *a) {
#pragma acc parallel loop copy(a[0:N])
  for (int i = 0; i < N; i++) a[i] += 1;
}

int main(void) {
  int a[N] = {0};
  accord_step("before");
  add_one(a);
  accord_step("queued");
#pragma acc parallel loop copy(a) async(1)
  for (int i = 0; i < N; i++) a[i] *= 5;
#pragma acc wait(1)
  accord_step("after");
  add_one(a);
  accord_compare_each(i, N, a[i], 6, "the three kernels ran in order");
  accord_done();
}
