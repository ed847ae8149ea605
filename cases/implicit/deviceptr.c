#include "accord.h"
#include <openacc.h>

enum { N = 2048 };

int main(void) {
  int result[N];
  int *device = (int *)acc_malloc(sizeof result);
  accord_step("compute");
#pragma acc parallel loop deviceptr(device)
  for (int i = 0; i < N; i++) device[i] = i;
  accord_step("fetch");
  acc_memcpy_from_device(result, device, sizeof result);
  acc_free(device);
  accord_compare_each(i, N, result[i], i, "the kernel wrote through the device address");
  accord_done();
}
