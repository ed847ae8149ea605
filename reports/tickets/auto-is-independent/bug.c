#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { N = 4 };
int main(void) {
  static int a[N];
#pragma acc parallel loop auto
  for (int i = 1; i < N; i++)
    a[i] = a[i - 1] + 1;
  expect_equal(a[N - 1], N - 1);
}
