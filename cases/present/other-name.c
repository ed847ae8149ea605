#include "accord.h"

enum { N = 2048 };

static void number(int *values, int n) {
#pragma acc parallel loop present(values[0:n])
  for (int i = 0; i < n; i++) values[i] = i;
}

int main(void) {
  int grid[N] = {0};
#pragma acc data copyout(grid)
  {
    accord_step("call");
    number(grid, N);
    accord_compare(grid[N - 1], 0, "the host copy is untouched so far");
    accord_step("leave");
  }
  accord_compare_each(i, N, grid[i], i, "the callee filled grid");
  accord_done();
}
