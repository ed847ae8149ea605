#include "accord.h"
#include <openacc.h>

enum { N = 2048 };

int main(void) {
  int a[N] = {0}, queue = acc_async_sync;
#pragma acc enter data copyin(a)
  accord_step("compute");
#pragma acc parallel loop present(a) async(queue)
  for (int i = 0; i < N; i++) a[i] += 2;
  accord_step("fetch");
#pragma acc update self(a) async(queue)
  accord_step("after");
  accord_compare_each(i, N, a[i], 2, "the result is there without a wait");
#pragma acc exit data delete(a)
  accord_done();
}
