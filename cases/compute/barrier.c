#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc enter data copyin(a)
  accord_step("run");
#ifdef DEFECT
#pragma acc parallel loop present(a) async(1)
#else
#pragma acc parallel loop present(a)
#endif
  for (int i = 0; i < N; i++) a[i] = i;
  accord_step("after");
#pragma acc wait
#pragma acc exit data copyout(a)
  accord_compare(a[N - 1], N - 1, "the values");
  accord_done();
}
