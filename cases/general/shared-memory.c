#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  acc_set_device_type(acc_device_host);
#pragma acc enter data copyin(a)
  accord_check(acc_deviceptr(a) == (void *)a, "one address");
  a[1] = 5;
#pragma acc update self(a)
  accord_compare(a[1], 5, "update does nothing");
#pragma acc exit data copyout(a)
  accord_compare(a[1], 5, "copyout does nothing");
  accord_check(acc_is_present(a, sizeof a), "copyout does nothing");
  accord_done();
}
