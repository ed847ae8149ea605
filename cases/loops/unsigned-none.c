#include "accord.h"

int main(void) {
  int mass = 5;
#pragma acc parallel loop reduction(+:mass)
  for (unsigned tracer = 0; tracer < TRACERS; tracer++) mass += 2;
  accord_compare(mass, 5 + 2 * TRACERS, "the mass");
  accord_done();
}
