#include <stdlib.h>
#include <stdio.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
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
        expect_equal(((double *)p)[at], 2101 + 1 * (at - 2000));
    }
  }
}
