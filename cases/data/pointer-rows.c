#include <stdlib.h>
#include "accord.h"

enum { N = 2000 };

int main(void) {
  double *rows[3], **p = rows;
  for (int i = 0; i < 3; i++) rows[i] = (double *)calloc(N, sizeof(double));
#pragma acc parallel loop collapse(2) copy(p[0:3][0:N])
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < N; j++) p[i][j] = i + j;
  accord_compare(rows[2][N - 1], N + 1, "the rows");
  accord_done();
}
