#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
static int interior_points(int halo) {
  int points = 0;
#pragma acc parallel copy(points)
#pragma acc loop collapse(2)
  for (int y = 1; y < 1 - halo; y++)
    for (int x = halo; x < 1; x++)
      points++;
  return points;
}
int main(void) {
  expect_equal(interior_points(2), 0);
}
