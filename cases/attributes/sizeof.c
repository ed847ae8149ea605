#include "accord.h"

enum { N = 2000 };

int main(void) {
  static double large[N];
  long size[1];
  large[0] = 1;
  accord_step("run");
#pragma acc serial copyout(size)
  size[0] = sizeof large;
  accord_compare(size[0], N * sizeof(double), "the size");
  accord_done();
}
