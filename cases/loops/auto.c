#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop auto num_gangs(1) copy(a)
  for (int i = 1; i < N; i++) a[i] = a[i - 1] + 1;
  accord_compare(a[N - 1], N - 1, "the recurrence");
  accord_done();
}
