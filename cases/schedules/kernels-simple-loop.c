#include "accord.h"

enum { N = 8192 };
static int a[N], b[N];

int main(void) {
  accord_step("parallel");
#pragma acc parallel loop copyout(a)
  for (int i = 0; i < N; i++) a[i] = i;
  accord_step("kernels");
#pragma acc kernels copyin(a) copyout(b)
  for (int i = 0; i < N; i++) b[i] = 2 * a[i];
  accord_compare_each(i, N, b[i], 2 * i, "every element was doubled");
  accord_done();
}
