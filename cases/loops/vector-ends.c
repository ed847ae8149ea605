#include "accord.h"

enum { N = 2000 };

int main(void) {
  static int a[8][250], b[8][250];
#pragma acc parallel loop gang vector_length(128) create(a) copyout(b)
  for (int i = 0; i < 8; i++) {
#pragma acc loop vector
    for (int j = 0; j < 250; j++) a[i][j] = i + j;
#pragma acc loop vector
    for (int j = 0; j < 250; j++) b[i][j] = a[i][249 - j];
  }
  accord_compare_each(i, N, b[i / 250][i % 250], i / 250 + 249 - i % 250, "the reversal");
  accord_done();
}
