#include "accord.h"

enum { N = 2000 };

int main(void) {
  int bins[4] = {0, 0, 0, 10};
#pragma acc parallel loop reduction(+:bins)
  for (int i = 0; i < N; i++) bins[i % 4]++;
  accord_compare(bins[0], N / 4, "the bins");
  accord_compare(bins[3], N / 4 + 10, "the bins");
  accord_done();
}
