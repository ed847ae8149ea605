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
  int b[1][1];
  int column[2];
#pragma acc parallel loop worker copyout(b)
  for (int c = 0; c < 1; c++) {
#pragma acc loop
    for (int k = 0; k < 2; k++)
      column[k] = 1;
    b[0][0] = column[1];
  }
  check_number(0, b[0][0], 1, "the lanes saw each other's values", 0);
}
