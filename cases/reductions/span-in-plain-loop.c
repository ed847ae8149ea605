#include "accord.h"

int main(void) {
  int next = 0, cells[4] = {0};
#pragma acc serial copy(next, cells)
  for (int layer = 0; layer < 4; layer++) {
    int slot = next++, count = 0;
#pragma acc loop worker reduction(+:count)
    for (int j = 0; j < 2; j++) {
#pragma acc loop vector reduction(+:count)
      for (int k = 0; k < 40; k++) count++;
    }
    cells[slot] = count;
  }
  accord_compare_each(layer, 4, cells[layer], 80, "the cells of each layer");
  accord_done();
}
