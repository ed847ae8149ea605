#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  int current = acc_get_device_num(acc_get_device_type());
  accord_step("run");
#pragma acc parallel loop copyout(a) async(1)
  for (int i = 0; i < N; i++) a[i] = i;
  accord_step("wait");
#pragma acc wait(devnum: current: queues: 1)
  accord_compare(a[N - 1], N - 1, "the values");
  accord_done();
}
