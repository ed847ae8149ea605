#include <stdlib.h>
#include <stdio.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
int main(void) {
  double a[1];
  a[0] = 2;
#pragma acc enter data copyin(a)
#pragma acc data present(a)
  {
#pragma acc exit data copyout(a)
#pragma acc parallel loop
    for (int i = 0; i < 1; i++)
      a[0] = 1;
  }
  expect_equal(a[0], 2);
}
