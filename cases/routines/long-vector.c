#include "accord.h"

enum { N = 300 };

#pragma acc routine worker
void add_to_all(int *a, int *amount) {
#pragma acc loop vector
  for (int i = 0; i < N; i++) a[i] += *amount;
}

int main(void) {
  int a[N] = {0}, amount = 3, calls = 0;
#pragma acc parallel num_gangs(1) vector_length(LANES) copy(a, calls)
  {
#pragma acc atomic update
    calls += 1;
    add_to_all(a, &amount);
  }
  accord_compare(calls, 1, "one call");
  accord_compare_each(i, N, a[i], 3, "each element once");
  accord_done();
}
