#include "accord.h"

enum { N = 100 };

#pragma acc routine gang
void advance(int *time, int *stamps) {
#ifdef BY_ROUTINE
  *time += 5;
#endif
#pragma acc loop gang vector
  for (int i = 0; i < N; i++) stamps[i] += *time;
}

int main(void) {
  int stamps[N] = {0}, time = 10;
#pragma acc parallel num_gangs(2) firstprivate(time) copy(stamps)
  {
#ifndef BY_ROUTINE
    time += 5;
#endif
    advance(&time, stamps);
  }
  accord_compare_each(i, N, stamps[i], 15, "every lane saw the new time");
  accord_done();
}
