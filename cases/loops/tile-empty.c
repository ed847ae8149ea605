#include "accord.h"

static int levels_between(T bottom, T top) {
  int levels = 0;
#pragma acc parallel loop gang tile(8) copy(levels)
  for (T k = bottom; k <= top; k++) {
#pragma acc atomic update
    levels++;
  }
  return levels;
}

int main(void) {
  accord_compare(levels_between(3, 21), 19, "some levels");
  accord_compare(levels_between(3, 2), 0, "an extent of zero");
  accord_compare(levels_between(3, 0), 0, "a negative extent");
  accord_done();
}
