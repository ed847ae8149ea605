#include "accord.h"

enum { N = 2000 };

int main(void) {
  int bins[4] = {0};
  double total[1] = {0};
#pragma acc parallel loop gang vector copy(bins, total)
  for (int i = 0; i < N; i++) {
#pragma acc atomic
    bins[i % 4]++;
#pragma acc atomic update
    total[0] += 0.5;
  }
  accord_compare(bins[0], N / 4, "the bins");
  accord_compare(bins[3], N / 4, "the bins");
  accord_compare(total[0], N / 2, "the total");
  accord_done();
}
