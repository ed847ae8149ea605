#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop gang vector copyout(a)
  for (int i = 0; i < N; i++) {
    int parts[2] = {i, 2 * i};
    a[i] = parts[i % 2];
  }
  accord_compare_each(i, N, a[i], i * (1 + i % 2), "the locals");
  accord_done();
}
