#include "accord.h"

enum { N = 2048 };

static void advance(int *a, int *scratch) {
#ifdef LOCAL_SCRATCH
  int own[N];
  scratch = own;
#endif
#pragma acc parallel loop present(a[0:N]) present_or_create(scratch[0:N])
  for (int i = 0; i < N; i++) {
    scratch[i] = a[i] + 1;
    a[i] = scratch[i];
  }
}

int main(void) {
  int a[N] = {0}, scratch[N];
#pragma acc data copy(a) create(scratch)
  {
    for (int k = 0; k < 5; k++) {
      accord_step("call");
      advance(a, scratch);
    }
    accord_step("leave");
  }
  accord_compare_each(i, N, a[i], 5, "each call added one");
  accord_done();
}
