#include "accord.h"

enum { N = 1024 };

static void mark(int *row) {
#pragma acc parallel loop present(row[0:N])
  for (int i = 0; i < N; i++) row[i] = 7;
}

int main(void) {
  int grid[3][N] = {{0}};
#pragma acc data copy(grid)
  {
    accord_step("call");
    mark(grid[1]);
    accord_step("leave");
  }
  accord_compare_each(i, N, grid[0][i], 0, "only the middle row was written");
  accord_compare_each(i, N, grid[1][i], 7, "only the middle row was written");
  accord_compare_each(i, N, grid[2][i], 0, "only the middle row was written");
  accord_done();
}
