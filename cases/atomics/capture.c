#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int before[N], after[N + 1];
  int counters[2] = {0, 0};
#pragma acc parallel loop copy(counters, before, after)
  for (int i = 0; i < N; i++) {
    int ticket;
#pragma acc atomic capture
    ticket = counters[0]++;
    before[ticket] = 1;
#pragma acc atomic capture
    { counters[1] += 1; ticket = counters[1]; }
    after[ticket] = 1;
  }
  accord_compare_each(i, N, before[i], 1, "every ticket");
  accord_compare_each(i, N, after[i + 1], 1, "every ticket");
  accord_done();
}
