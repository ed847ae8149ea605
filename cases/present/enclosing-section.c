#include "accord.h"

enum { N = 5000, FIRST = 2000, COUNT = 1200 };

int main(void) {
  int a[N] = {0};
#pragma acc data copy(a[FIRST:COUNT])
  {
    accord_step("compute");
#pragma acc parallel loop
    for (int i = FIRST; i < FIRST + COUNT; i++) a[i] = 4;
    accord_step("leave");
  }
  accord_compare_each(i, N, a[i], i >= FIRST && i < FIRST + COUNT ? 4 : 0, "just the section changed");
  accord_done();
}
