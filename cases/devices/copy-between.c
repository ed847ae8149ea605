#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  acc_device_t type = acc_get_device_type();
  for (int device = 1; device >= 0; device--) {
    acc_set_device_num(device, type);
    a[9] = 10 + device;
    acc_copyin(a, sizeof a);
  }
  acc_memcpy_d2d(a, a, sizeof a, 0, 1);
  accord_compare(a[9], 10, "the host is untouched");
  acc_copyout(a, sizeof a);
  accord_compare(a[9], 11, "the first device has the second's values");
  accord_done();
}
