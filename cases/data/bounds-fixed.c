#include "accord.h"

enum { N = 2000 };

int main(void) {
  static double a[N];
  int count = N;
#pragma acc data copy(a[0:count])
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) a[i] = i;
    count = 10;
    accord_step("end");
  }
  accord_compare(a[N - 1], N - 1, "the last element");
  accord_done();
}
