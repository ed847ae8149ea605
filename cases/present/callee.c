#include "accord.h"

enum { N = 4096 };
static float grid[N];

static void relax(void) {
#ifdef ROUND_TRIP
#pragma acc update self(grid)
#pragma acc update device(grid)
#endif
#pragma acc kernels
  for (int i = 0; i < N; i++) grid[i] += 1;
}

int main(void) {
#pragma acc data copy(grid)
  {
    for (int k = 0; k < 3; k++) {
      accord_step("call");
      relax();
    }
    accord_step("leave");
  }
  accord_compare_each(i, N, grid[i], 3, "each call added one");
  accord_done();
}
