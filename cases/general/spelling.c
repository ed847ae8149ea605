#include "accord.h"

enum { N = 2000 };

#define COUNT 1000
#define SEND copyin

int main(void) {
  static double a[N], b[N];
  a[5] = 3;
  accord_step("run");
#pragma acc parallel loop SEND(a[0:COUNT]), copyout(b[0:COUNT])
  for (int i = 0; i < COUNT; i++) b[i] = a[i];
  accord_compare(b[5], 3, "the copy");
  accord_done();
}
