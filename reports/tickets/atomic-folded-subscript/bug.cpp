#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { BINS = 3, N = 2 };
int main(void) {
  int bins[1] = {0};
#pragma acc parallel loop
  for (int i = 0; i < 2; i++)
#pragma acc atomic update
    bins[i % 1] += 1;
  expect_equal(bins[0], N);
}
