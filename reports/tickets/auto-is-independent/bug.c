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
enum { N = 4 };
int main(void) {
  static int a[N];
#pragma acc parallel loop auto copy(a)
  for (int i = 1; i < N; i++)
    a[i] = a[i - 1] + 1;
  check_number(0, a[N - 1], N - 1, "the recurrence", 0);
}
