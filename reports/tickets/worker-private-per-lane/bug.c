#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
int main(void) {
  int b[1][1];
  int column[2];
#pragma acc parallel loop worker private(column) copyout(b)
  for (int c = 0; c < 1; c++) {
#pragma acc loop
    for (int k = 0; k < 2; k++)
      column[k] = 1;
    b[0][0] = column[1];
  }
  expect_equal(b[0][0], 1);
}
