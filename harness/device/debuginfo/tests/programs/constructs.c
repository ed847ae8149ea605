#include "probe.h"
#include <stdlib.h>

double table[4][5];

APART static void step(double *p, float *q, int n) {
  int fixed[6];
#pragma acc parallel loop copy(table, p[0:n], q[2:n]) copyout(fixed)
  for (int i = 2; i < 4; i++) fixed[i] = table[i][i] += p[i] += q[i];
  ask("mapped", 0, 0, "fixed p q table");
}

int main(void) {
  step(calloc(8, 8), calloc(10, 4), 8);
  return 0;
}
