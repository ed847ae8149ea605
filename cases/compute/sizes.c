#include "accord.h"

int main(void) {
  static int a[20][100];
  accord_step("run");
#pragma acc parallel loop gang num_gangs(5) num_workers(4) vector_length(32) copyout(a)
  for (int i = 0; i < 20; i++)
#pragma acc loop worker vector
    for (int j = 0; j < 100; j++) a[i][j] = i + j;
  accord_compare(a[19][99], 118, "the values");
  accord_done();
}
