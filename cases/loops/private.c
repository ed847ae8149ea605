#include "accord.h"

int main(void) {
  static int b[8][64];
  int row[64];
#pragma acc parallel loop gang private(row) copyout(b)
  for (int i = 0; i < 8; i++) {
#pragma acc loop vector
    for (int j = 0; j < 64; j++) row[j] = 100 * i + j;
#pragma acc loop vector
    for (int j = 0; j < 64; j++) b[i][j] = row[63 - j];
  }
  accord_compare_each(i, 512, b[i / 64][i % 64], 100 * (i / 64) + 63 - i % 64, "the lanes saw each other's values");
  accord_done();
}
