#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop gang num_gangs(3) num_workers(3) vector_length(32) copy(a)
  for (int i = 0; i < 4; i++)
#pragma acc loop worker
    for (int j = 0; j < 10; j++)
#pragma acc loop vector
      for (int k = 0; k < 50; k++) a[500 * i + 50 * j + k]++;
  accord_compare_each(i, N, a[i], 1, "each iteration ran once");
  accord_done();
}
