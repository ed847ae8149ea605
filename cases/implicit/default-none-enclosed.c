#include "accord.h"

enum { N = 2048 };

int main(void) {
  int a[N] = {0};
#pragma acc data copy(a)
  {
    accord_step("compute");
#pragma acc parallel loop default(none)
    for (int i = 0; i < N; i++) a[i] += 2;
    accord_step("leave");
  }
  accord_compare_each(i, N, a[i], 2, "the region used the enclosing copy");
  accord_done();
}
