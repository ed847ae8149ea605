#include "accord.h"

enum { N = 2048 };
struct mesh {
  int cells[N];
  int *far;
};
static int far[8 * N];

int main(void) {
  struct mesh m = {{0}, far};
  accord_step("compute");
#ifdef COPY_TARGET
#pragma acc enter data copyin(far)
#endif
#pragma acc parallel loop
  for (int i = 0; i < N; i++) m.cells[i] += 2;
  accord_compare_each(i, N, m.cells[i], 2, "the inline member came back");
  accord_check(m.far == far, "the pointer still has its host target");
  accord_done();
}
