#include "accord.h"

enum { N = 96 };

int main(void) {
  int table[N * N];
  accord_step("nest");
#pragma acc kernels copyout(table)
#pragma acc loop independent gang
  for (int j = 0; j < N; j++)
#pragma acc loop independent vector
    for (int i = 0; i < N; i++) table[j * N + i] = j * N + i;
  accord_compare_each(i, N * N, table[i], i, "the table is complete");
  accord_done();
}
