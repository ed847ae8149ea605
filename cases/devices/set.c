#include <openacc.h>
#include "accord.h"

int main(void) {
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  acc_device_t type = acc_get_device_type();
  int other = acc_get_device_num(type) == 0, away[1];
  acc_set_device_num(other, type);
  accord_check(acc_get_device_type() == type, "the device is current");
  accord_compare(acc_get_device_num(type), other, "the device is current");
#pragma acc parallel num_gangs(1) copyout(away)
  away[0] = !acc_on_device(acc_device_host);
  accord_check(away[0], "the kernel ran there");
  accord_done();
}
