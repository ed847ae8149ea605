#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[N];
  acc_init(acc_device_default);
#pragma acc enter data copyin(a)
  acc_init(acc_device_default);
  accord_check(acc_is_present(a, sizeof a), "the mapping survives");
#pragma acc exit data delete(a)
  accord_done();
}
