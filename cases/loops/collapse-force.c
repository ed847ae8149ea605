#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop collapse(force:2) copy(a)
  for (int i = 0; i < 40; i++) {
    int row = 50 * i;
    for (int j = 0; j < 50; j++) a[row + j]++;
  }
  accord_compare_each(i, N, a[i], 1, "each iteration ran once");
  accord_done();
}
