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
enum { HALO = 2, WIDTH = 6 + 2 * HALO, HEIGHT = 2 + 2 };
int main(void) {
  static int visits[HEIGHT][WIDTH], want[2][WIDTH];
#pragma acc parallel
#pragma acc loop tile(2, 2)
  for (int y = 1; y <= 2; y++)
    for (int x = 2; x < 2 + 6; x++)
      visits[y][x]++;
  for (int x = 2; x < 2 + 6; x++)
    want[1][x] = 1;
  for (long long i = 0; i < 2 * WIDTH; i++)
    check_number(0, visits[i / WIDTH][i % WIDTH], want[i / WIDTH][i % WIDTH],
        "the interior once, and the halo never", 0);
}
