#include "accord.h"

int main(void) {
  short wide[4] = {0, 7, 0, 7};
  unsigned char narrow[4] = {0, 7, 0, 0};
#pragma acc parallel loop gang vector copy(wide, narrow)
  for (int i = 0; i < 600; i++) {
#pragma acc atomic
    wide[2] -= 1;
#pragma acc atomic
    narrow[0] += 1;
  }
  accord_compare(narrow[0], 600 % 256, "8 bits");
  accord_compare(narrow[1], 7, "8 bits");
  accord_compare(wide[2], -600, "16 bits");
  accord_compare(wide[1], 7, "the neighbours");
  accord_compare(wide[3], 7, "the neighbours");
  accord_done();
}
