#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { ROWS = 2, N = 2 };
int main(void) {
  static int visits[2][1];
#pragma acc parallel
#pragma acc loop
  for (int r = 0; r < 2; r++)
#pragma acc loop vector collapse(1)
    for (int k = 0; k < 1; k++)
      visits[r][0]++;
  for (long long i = 0; i < 4; i++)
    expect_equal(visits[i / N][0], 1);
}
