#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N], b[N];
  for (int i = 0; i < N; i++) a[i] = i;
#pragma acc parallel loop copyin(a) copy(b)
  for (int i = 1; i < N - 1; i++) {
#pragma acc cache(a[i - 1:3])
    b[i] = a[i - 1] + a[i] + a[i + 1];
  }
  accord_compare_each(i, N - 2, b[i + 1], 3 * (i + 1), "the stencil");
  accord_done();
}
