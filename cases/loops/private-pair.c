#include "accord.h"

enum { ROWS = 6, COLUMNS = 50 };

int main(void) {
  static int weight[ROWS][COLUMNS];
#pragma acc parallel loop gang copyout(weight)
  for (int row = 0; row < ROWS; row++) {
#pragma acc loop vector
    for (int column = 0; column < COLUMNS; column++) {
      int side[SIDES];
      for (int k = 0; k < SIDES; k++) side[k] = k + 1;
      weight[row][column] = side[column % SIDES];
    }
  }
  accord_compare_each(k, ROWS * COLUMNS, weight[k / COLUMNS][k % COLUMNS], k % COLUMNS % SIDES + 1, "the weights");
  accord_done();
}
