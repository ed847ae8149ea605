#include <stdlib.h>
#include <stdio.h>
static void check_number(long long index, long double actual, long double expected, const char *what, double
    tolerance, ...) {
  long double allowed = tolerance * (expected > 1 ? expected : expected < -1 ? -expected : 1);
  if (actual == expected || (actual <= expected + allowed && actual >= expected - allowed))
    return;
  printf("wrong: %s: value %lld is %.17Lg, not %.17Lg\n", what, index, actual, expected);
  exit(3);
}
int main(void) {
  {
    double (*p)[100] = NULL;
    p = (double (*)[100])malloc(4000 * sizeof(double));
    {
      for (long i = 0; i < 4000; i++)
        ((double *)p)[i] = 100 + i;
    }
#pragma acc parallel loop copy(p[20:20][:100]) collapse(2)
    for (int j = 0; j < 20; j++)
      for (int i = 0; i < 100; i++)
        p[j + 20][i] = p[j + 20][i] + 1;
    {
      long wrong = 0, at = 2000;
      for (long i = 2000; i < 4000; i++)
        if (((double *)p)[i] != 2101 + 1 * (i - 2000) && !wrong++) {}
      if (wrong)
        check_number(at, ((double *)p)[at], 2101 + 1 * (at - 2000),
            "p, elements 2000..4000, after 1-parallel", 0.0);
    }
  }
}
