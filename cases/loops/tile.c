#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop tile(16, 7) copy(a)
  for (int i = 0; i < 40; i++)
    for (int j = 0; j < 50; j++) a[50 * i + j]++;
  accord_compare_each(i, N, a[i], 1, "each iteration ran once");
  accord_done();
}
