#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  acc_device_t type = acc_get_device_type();
  acc_set_device_num(0, type);
#pragma acc enter data copyin(a)
  acc_set_device_num(1, type);
  accord_check(!acc_is_present(a, sizeof a), "absent on the second");
#pragma acc parallel loop copy(a)
  for (int i = 0; i < N; i++) a[i] += 5;
  accord_compare(a[0], 5, "the second device's result");
  acc_set_device_num(0, type);
#pragma acc exit data copyout(a)
  accord_compare(a[0], 0, "the first device's copy");
  accord_done();
}
