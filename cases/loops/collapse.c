#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop collapse(3) copy(a)
  for (int i = 3; i < 7; i++)
    for (int j = 18; j >= 0; j -= 2)
      for (long k = -25; k < 25; k++) a[500 * (i - 3) + 25 * j + k + 25]++;
  accord_compare_each(i, N, a[i], 1, "each iteration ran once");
  accord_done();
}
