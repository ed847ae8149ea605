#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc enter data copyin(a)
#pragma acc parallel loop present(a)
  for (int i = 0; i < N; i++) a[i] = 1;
  accord_step("shutdown");
  acc_shutdown(acc_get_device_type());
  accord_compare(a[N - 1], 0, "the host's values");
  accord_done();
}
