#include <openacc.h>
#include "accord.h"

int main(void) {
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  acc_device_t type = acc_get_device_type();
  accord_step("set");
  acc_set_device_num(acc_get_num_devices(type) + 7, type);
  accord_done();
}
