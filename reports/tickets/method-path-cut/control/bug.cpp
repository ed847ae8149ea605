#include <stdio.h>
#include <stdlib.h>
static void expect_equal(long double got, long double expected) {
  if (got == expected)
    return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
enum { N = 4, FIRST = 2, COUNT = 2 };
struct Line {
  int offset = 2, slope = 1;
};
struct Ramp {
  Line line;
  int values[N] = {};
  Ramp() {
#pragma acc enter data copyin(this[0:1])
  }
  void set_slope(int value) {
    line.slope = value;
Line &inner = line;
#pragma acc update device(inner.slope)
  }
  void fill() {
#pragma acc parallel loop present(this[0:1])
    for (int i = 0; i < N; i++)
      values[i] = line.slope * i + line.offset;
  }
  void fetch(int first, int count) {
#pragma acc update self(values[first:count])
  }
};
int main() {
  Ramp ramp;
  ramp.line.offset = 1;
  ramp.set_slope(3);
  ramp.fill();
  ramp.fetch(FIRST, COUNT);
  for (long long i = 0; i < N; i++)
    expect_equal(ramp.values[i], i >= FIRST ? 3 * i + 2 : 0);
}
