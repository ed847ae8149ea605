#include "accord.h"

int main(void) {
  int scratch[4] = {7, 7, 7, 7}, sums[64];
#pragma acc parallel num_gangs(16) private(scratch) copyout(sums)
#pragma acc loop gang
  for (int i = 0; i < 64; i++) {
    for (int j = 0; j < 4; j++) scratch[j] = i + j;
    sums[i] = scratch[0] + scratch[3];
  }
  accord_compare_each(i, 64, sums[i], 2 * i + 3, "the sums");
  accord_compare(scratch[0], 7, "the original");
  accord_compare(scratch[3], 7, "the original");
  accord_done();
}
