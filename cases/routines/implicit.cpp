#include "accord.h"

enum { N = 2000 };

int twice(int x) { return 2 * x; }
template <typename T> T four_times(T x) { return twice(twice(x)); }

int main(void) {
  static int a[N];
#pragma acc parallel loop copyout(a)
  for (int i = 0; i < N; i++) a[i] = four_times(i);
  accord_compare(a[N - 1], 4 * (N - 1), "the values");
  accord_done();
}
