/* A runtime that names no device type until one is chosen, and that has no host device. */
#define _GNU_SOURCE
#include <dlfcn.h>

enum { NONE = 0, HOST = 2 };

int acc_get_device_type(void) {
  void *(*context)(void) = dlsym(RTLD_NEXT, "acc_get_current_cuda_context");
  int (*real)(void) = dlsym(RTLD_NEXT, "acc_get_device_type");
  return context() ? real() : NONE;
}

int acc_get_num_devices(int type) {
  int (*real)(int) = dlsym(RTLD_NEXT, "acc_get_num_devices");
  return type == HOST ? 0 : real(type);
}
