#include "accord.h"

enum { N = 100, STEP = 10000000 };
int first = 0, last = N * STEP;

int main(void) {
  int iterations = 0;
#pragma acc parallel loop gang vector num_gangs(16) firstprivate(first, last) reduction(+:iterations)
  for (int i = first; i < last; i += STEP) iterations++;
  accord_compare(iterations, N, "the number of iterations");
  accord_done();
}
