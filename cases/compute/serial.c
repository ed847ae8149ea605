#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  accord_step("run");
#pragma acc serial copy(a)
  {
    a[0] += 1;
#pragma acc loop gang worker vector
    for (int i = 1; i < N; i++) a[i] = i;
    for (int i = 1; i < N; i++) a[i] += a[i - 1];
  }
  accord_compare(a[0], 1, "the running sum");
  accord_compare(a[N - 1], 1 + N * (N - 1) / 2, "the running sum");
  accord_done();
}
