#include "accord.h"

int main(void) {
  int runs[1] = {0}, gangs = 0;
#pragma acc parallel num_gangs(8) num_workers(4) vector_length(32) copy(runs) reduction(+:gangs)
  {
    gangs += 1;
#pragma acc atomic update
    runs[0]++;
#ifdef DEFECT
#pragma acc atomic update
    runs[0]++;
#endif
  }
  accord_check(gangs >= 1 && gangs <= 8, "no more gangs than asked for");
  accord_compare(runs[0], gangs, "once in each gang");
  accord_done();
}
