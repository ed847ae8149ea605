#include "accord.h"
#include <openacc.h>

enum { N = 2048 };

int main(void) {
  int a[N], b[N], total = 0;
  for (int i = 0; i < N; i++) a[i] = 1;
  accord_step("enter");
  acc_copyin(a, sizeof a);
  accord_step("region");
#pragma acc data copyout(b)
#pragma acc parallel loop present(a) reduction(+:total)
  for (int i = 0; i < N; i++) {
    b[i] = a[i];
    a[i] = 2;
    total += b[i];
  }
  accord_step("update");
#pragma acc update self(a)
#pragma acc exit data delete(a)
  accord_compare_each(i, N, a[i], 2, "all results came back");
  accord_compare_each(i, N, b[i], 1, "all results came back");
  accord_compare(total, N, "all results came back");
  accord_done();
}
