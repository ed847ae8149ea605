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
static int interior_points(int halo) {
  int points = 0;
#pragma acc parallel copy(points)
#pragma acc loop
  for (int y = 0; y < 0 - halo; y++)
    for (int x = halo; x < 0; x++)
      points++;
  return points;
}
int main(void) {
  check_number(0, interior_points(1), 0, "two negative extents", 0);
}
