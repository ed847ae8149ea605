#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
int main(void) {
  short wide[4] = {0, 1, 0, 2};
#pragma acc parallel loop
  for (int i = 0; i < 1; i++)
#pragma acc atomic
    wide[2] -= 1;
  expect_equal(wide[3], 2);
}
