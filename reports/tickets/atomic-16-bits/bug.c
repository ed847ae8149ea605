#include <stdio.h>
#include <stdlib.h>
static void check_number(long long index, long double actual, long double expected, const char *what, double
    tolerance, ...) {
  long double allowed = tolerance * (expected > 1 ? expected : expected < -1 ? -expected : 1);
  if (actual == expected || (actual <= expected + allowed && actual >= expected - allowed))
    return;
  printf("wrong: %s: value %lld is %.17Lg, not %.17Lg\n", what, index, actual, expected);
  exit(3);
}
int main(void) {
  short wide[4] = {0, 0, 0, 2};
#pragma acc parallel loop
  for (int i = 0; i < 1; i++)
#pragma acc atomic
    wide[2] -= 1;
  check_number(0, wide[3], 2, "the neighbours", 0);
}
