#include "accord.h"

enum { ROWS = 5, STEPS = 2, N = 37 };

int main(void) {
  static int sums[ROWS][N];
  int row[N];
#pragma acc parallel num_gangs(3) copy(sums) ON_CONSTRUCT
#pragma acc loop gang ON_GANGS
  for (int r = 0; r < ROWS; r++) {
#pragma acc loop seq ON_STEPS
    for (int step = 0; step < STEPS; step++) {
#pragma acc loop vector
      for (int k = 0; k < N; k++) row[k] = 100 * r + k;
#pragma acc loop vector
      for (int k = 0; k < N; k++) sums[r][k] += row[N - 1 - k];
    }
  }
  accord_compare_each(i, ROWS * N, sums[i / N][i % N], STEPS * (100 * (i / N) + N - 1 - i % N), "the reversed rows");
  accord_done();
}
