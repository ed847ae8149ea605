#include "accord.h"

enum { N = 1024, ALL_QUEUES = QUEUES * N };

int main(void) {
  int a[ALL_QUEUES] = {0};
#pragma acc data copyin(a)
  for (int round = 0; round < 10; round++) {
    accord_step("round");
    for (int q = 0; q < QUEUES; q++) {
#pragma acc parallel loop async(q) num_gangs(4)
      for (int i = 0; i < N; i++) a[q * N + i] += 1;
#pragma acc update self(a[q * N:N]) async(q)
    }
#pragma acc wait
  }
  accord_compare_each(i, ALL_QUEUES, a[i], 10, "every queue ran ten rounds");
  accord_done();
}
