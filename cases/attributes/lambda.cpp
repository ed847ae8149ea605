#include "accord.h"

enum { N = 2000 };

int main(void) {
  int *p = new int[N]();
  auto set = [=](int i) { p[i] = i; };
#pragma acc data copy(p[0:N])
  {
    accord_step("run");
#pragma acc parallel loop
    for (int i = 0; i < N; i++) set(i);
    accord_step("fetch");
  }
  accord_compare(p[N - 1], N - 1, "the values");
  accord_done();
}
