#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N], b[N], c[N];
  int sum = 0;
  for (int i = 0; i < N; i++) a[i] = b[i] = 1;
#pragma acc parallel loop copyout(c) reduction(+:sum) copyin(a) num_gangs(4) copyin(b)
  for (int i = 0; i < N; i++) {
    sum += c[i] = a[i] + b[i];
    a[i] = b[i] = 9;
  }
  accord_compare_each(i, N, a[i], 1, "the first copyin acted");
  accord_compare_each(i, N, b[i], 1, "the second copyin acted");
  accord_compare(sum, 2 * N, "every clause acted");
  accord_compare(c[N - 1], 2, "every clause acted");
  accord_done();
}
