#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  int queues[2] = {acc_async_sync, 3};
#pragma acc parallel loop copyout(a) async(3)
  for (int i = 0; i < N; i++) a[i] = i;
  accord_compare(acc_wait_any(2, queues), 1, "the finished queue");
  accord_compare(a[N - 1], N - 1, "the finished queue");
  accord_compare(acc_wait_any(1, queues), -1, "no queue");
  accord_done();
}
