#include "accord.h"

int table[2000];
#pragma acc declare link(table)

#pragma acc routine seq
int look_up(int i) { return table[i]; }

int main(void) {
  int seen[1];
  for (int turn = 1; turn <= 2; turn++) {
    table[7] = turn;
#pragma acc parallel num_gangs(1) copyin(table) copyout(seen)
    seen[0] = look_up(7);
    accord_compare(seen[0], turn, "the current copy");
  }
  accord_done();
}
