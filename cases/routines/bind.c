#include "accord.h"

#pragma acc routine seq
int on_device(void) { return 2; }

#pragma acc routine seq bind(on_device)
int which(void) { return 1; }

int main(void) {
  int seen[1];
#pragma acc parallel num_gangs(1) copyout(seen)
  seen[0] = which();
  accord_compare(seen[0], 2, "each side has its own");
  accord_compare(which(), 1, "each side has its own");
  accord_done();
}
