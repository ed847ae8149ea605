#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { HALO = 2, WIDTH = 6 + 2 * HALO, HEIGHT = 2 + 2 };
int main(void) {
  static int visits[HEIGHT][WIDTH], want[2][WIDTH];
#pragma acc parallel
#pragma acc loop collapse(2)
  for (int y = 1; y <= 2; y++)
    for (int x = 2; x < 8; x++)
      visits[y][x]++;
  for (int x = 2; x < 8; x++)
    want[1][x] = 1;
  for (long long i = 0; i < 2 * WIDTH; i++)
    expect_equal(visits[i / WIDTH][i % WIDTH], want[i / WIDTH][i % WIDTH]);
}
