#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop vector num_gangs(4) copy(a)
  for (int i = 0; i < N; i++) {
#pragma acc atomic update
    a[i]++;
  }
  accord_compare_each(i, N, a[i], 1, "each iteration ran once");
  accord_done();
}
