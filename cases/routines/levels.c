#include "accord.h"

enum { N = 2000 };

#pragma acc routine seq
static int square(int x) { return x * x; }

#pragma acc routine vector
static void row(int *x, int first) {
#pragma acc loop vector
  for (int j = 0; j < 50; j++) x[j] += square(first + j);
}

#pragma acc routine gang
static void matrix(int *x) {
#pragma acc loop gang
  for (int i = 0; i < 40; i++) row(x + 50 * i, 50 * i);
}

int main(void) {
  static int a[N];
#pragma acc parallel num_gangs(6) vector_length(32) copy(a)
  matrix(a);
  accord_compare_each(i, N, a[i], i * i, "the squares");
  accord_done();
}
