#include "accord.h"
#include <openacc.h>
#include <unistd.h>

enum { CELLS = 50 };

volatile int given = CELLS;

int main(void) {
  int totals[CELLS], cells = given;
  /* A time-out would only be an error of the run. */
  acc_init(acc_device_default);
  alarm(10);
#pragma acc parallel loop gang worker num_gangs(2) copyout(totals)
  for (int c = 0; c < cells; c++) {
    int total = 0;
#pragma acc loop vector reduction(+:total)
    for (int t = 0; t < TRACERS; t++) total += c;
    totals[c] = total;
  }
  accord_compare_each(c, CELLS, totals[c], TRACERS * c, "the totals");
  accord_done();
}
