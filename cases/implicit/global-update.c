#include "accord.h"

enum { N = 4096 };
float v[N];
#pragma acc declare create(v)

int main(void) {
  for (int i = 0; i < N; i++) v[i] = 2;
  accord_step("send");
#pragma acc update device(v)
  accord_step("compute");
#pragma acc parallel loop
  for (int i = 0; i < N; i++) v[i] += 1;
  accord_step("fetch");
#pragma acc update self(v)
  accord_compare_each(i, N, v[i], 3, "the values went there and back");
  accord_done();
}
