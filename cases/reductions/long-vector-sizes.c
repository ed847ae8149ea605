#include "accord.h"

enum { ROWS = 9, N = 200 };

int main(void) {
  double means[ROWS];
#pragma acc parallel loop gang worker num_gangs(2) num_workers(3) vector_length(LANES) copyout(means)
  for (int r = 0; r < ROWS; r++) {
    int count = 0;
    double sum = 0;
#pragma acc loop vector reduction(+:count) reduction(+:sum)
    for (int k = 0; k < N; k++) {
      sum += r + 2 * k;
      count += 1;
    }
    means[r] = sum / count;
  }
  accord_compare_each(r, ROWS, means[r], r + N - 1, "the means");
  accord_done();
}
