#include "accord.h"

enum { BINS = 3, N = 300 };

int main(void) {
  int bins[BINS] = {0};
#pragma acc parallel loop gang vector copy(bins)
  for (int i = 0; i < N; i++) {
#pragma acc atomic update
    bins[i * STRIDE % BINS] += 1;
  }
  accord_compare(bins[0] + bins[1] + bins[2], N, "every update counts");
  accord_done();
}
