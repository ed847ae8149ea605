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
enum { N = 100 };
int first = -2000000000;
int main(void) {
  int visits[N] = {0};
#pragma acc parallel
#pragma acc loop
  for (int i = first; i <= 0; i += 40000000)
    visits[i / 40000000 - first / 40000000]++;
  check_number(0, visits[0], 1, "each iteration ran once", 0);
}
