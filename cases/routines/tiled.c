#include "accord.h"

enum { ROWS = 21, COLUMNS = 34 };

#pragma acc routine gang
static void visit(int (*visits)[COLUMNS]) {
#pragma acc loop gang tile(8, 4)
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++) visits[row][column]++;
}

int main(void) {
  static int visits[ROWS][COLUMNS];
#pragma acc parallel num_gangs(4) copy(visits)
  visit(visits);
  int once = 0;
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++) once += visits[row][column] == 1;
  accord_compare(once, ROWS * COLUMNS, "each point ran once");
  accord_done();
}
