#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop copyout(a) async(1)
  for (int i = 0; i < N; i++) a[i] = i;
  while (!acc_async_test(1)) continue;
  accord_compare(a[N - 1], N - 1, "the values");
  accord_done();
}
