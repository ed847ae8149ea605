#include "accord.h"

int main(void) {
  int owner[64], same[64], next[1] = {0};
#pragma acc parallel num_gangs(4) copy(next) copyout(owner, same)
  {
    int me;
#pragma acc atomic capture
    me = next[0]++;
#pragma acc loop gang(static:4)
    for (int i = 0; i < 64; i++) owner[i] = me;
#pragma acc loop gang(static:4)
    for (int i = 0; i < 64; i++) same[i] = me;
  }
  accord_compare_each(i, 64, same[i], owner[i], "chunks go round the gangs");
  accord_compare_each(i, 64, owner[i], owner[i / 4 % next[0] * 4], "chunks go round the gangs");
  accord_done();
}
