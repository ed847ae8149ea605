#include "accord.h"

enum { ROWS = 12, N = 40 };

int main(void) {
  static int visits[ROWS][N];
#pragma acc parallel num_gangs(3) copy(visits)
#pragma acc loop OUTER
  for (int r = 0; r < ROWS; r++) {
#pragma acc loop INNER
    for (int k = 0; k < N; k++) visits[r][k]++;
  }
  accord_compare_each(i, ROWS * N, visits[i / N][i % N], 1, "each point once");
  accord_done();
}
