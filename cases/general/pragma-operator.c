#include "accord.h"

enum { N = 2000 };

#define PARALLEL_LOOP _Pragma("acc parallel loop")

int main(void) {
  static int a[N];
  PARALLEL_LOOP
  for (int i = 0; i < N; i++) a[i] = i;
  accord_compare(a[N - 1], N - 1, "the values");
  accord_done();
}
