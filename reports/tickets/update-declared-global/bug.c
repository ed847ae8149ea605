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
float v[1];
#pragma acc declare create(v)
int main(void) {
  v[0] = 2;
#pragma acc update device(v)
#pragma acc parallel loop
  for (int i = 0; i < 1; i++)
    v[0] += 1;
#pragma acc update self(v)
  check_number(0, v[0], 3, "the values went there and back", 0);
}
