#include <openacc.h>
#include "accord.h"

int main(void) {
  /* Until a device is chosen, its type may be acc_device_none. */
  acc_set_device_type(acc_device_default);
  acc_device_t type = acc_get_device_type();
  int count = acc_get_num_devices(type);
  accord_check(count >= 1 && acc_get_num_devices(acc_device_not_host) >= count, "the counts");
  size_t total = acc_get_property(0, type, acc_property_memory);
  accord_check(acc_get_property(0, type, acc_property_free_memory) <= total, "free memory is within the total");
  accord_check(acc_get_property_string(0, type, acc_property_memory) == 0, "a number has no string");
#ifdef MISSING
  accord_compare(acc_get_property(count + 7, type, acc_property_memory), 0, "a missing device has no memory");
#endif
  accord_done();
}
