#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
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
  expect_equal(v[0], 3);
}
