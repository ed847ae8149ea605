#include "accord.h"

int main(void) {
  struct { int count; float step; } small = {1, 2};
  accord_step("run");
#pragma acc parallel num_gangs(1)
  small.count += 4;
  accord_compare(small.count, 5, "the write came back");
  accord_done();
}
