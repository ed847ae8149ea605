#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
#pragma acc parallel loop copyout(a)
  for (int i = 0; i < N; i++) a[i] = i;
  accord_compare(acc_get_device_num(acc_get_device_type()), 1, "the second device");
  accord_done();
}
