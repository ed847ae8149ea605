#include "accord.h"
#include <complex.h>

int main(void) {
  int count = 0, largest = 0;
  REAL complex first = 0, second = 0;
#pragma acc parallel loop gang num_gangs(4) copy(first, count, second, largest) \
    reduction(+:first, count, second) reduction(max:largest)
  for (int i = 1; i <= 100; i++) {
    first += i + 2 * I;
    second += 1 - i * I;
    count += 1;
    largest = i > largest ? i : largest;
  }
  accord_compare(creal(first) + cimag(first), 5250, "the first sum");
  accord_compare(creal(second) + cimag(second), -4950, "the second sum");
  accord_compare(count + largest, 200, "the integers");
  accord_done();
}
