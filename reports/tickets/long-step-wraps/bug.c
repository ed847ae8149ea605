#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { N = 100, STEP = 10000000 };
int main(void) {
  int iterations = 0;
#pragma acc parallel loop gang vector reduction(+:iterations)
  for (int i = 1; i < N * STEP; i += STEP)
    iterations++;
  expect_equal(iterations, N);
}
