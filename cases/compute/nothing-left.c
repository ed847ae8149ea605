#include "accord.h"

enum { N = 2000 };

static int damp(int seed) {
  int field[N];
  for (int i = 0; i < N; i++) field[i] = seed + i;
#pragma acc serial copy(field)
  if (DAMPING) field[5] -= 1;
  return field[5];
}

/* What it leaves on the stack is no address. */
static void spoil_stack(void) {
  volatile long junk[2 * N];
  for (int i = 0; i < 2 * N; i++) junk[i] = 8;
}

int main(void) {
  void (*volatile before)(void) = spoil_stack;
  int (*volatile call)(int) = damp;
  before();
  accord_compare(call(10), 15 - DAMPING, "the field");
  accord_done();
}
