#include "accord.h"

int main(void) {
  int x[3] = {1, 0, 3};
  long long wide[1] = {1};
#pragma acc parallel loop copy(x, wide)
  for (int i = 0; i < 21; i++) {
#pragma acc atomic
    x[0] *= 2;
#pragma acc atomic
    x[1] = x[1] | 1 << i;
#pragma acc atomic
    x[2] = 10 - x[2];
#pragma acc atomic
    wide[0] <<= 2;
  }
  accord_compare(x[0], 1 << 21, "int");
  accord_compare(x[1], (1 << 21) - 1, "int");
  accord_compare(x[2], 7, "int");
  accord_compare(wide[0], 1LL << 42, "long long");
  accord_done();
}
