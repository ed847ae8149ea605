#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { N = 100 };
int first = -2000000000;
int main(void) {
  int visits[N] = {0};
#pragma acc parallel
#pragma acc loop
  for (int i = first; i <= 1960000000; i += 40000000)
    visits[i / 40000000 - first / 40000000]++;
  expect_equal(visits[0], 1);
}
