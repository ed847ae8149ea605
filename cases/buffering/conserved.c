#include "accord.h"
#include <string.h>

enum { N = 10000007 };
static int a[N];

int main(void) {
  for (int i = 0; i < N; i++) a[i] = i;
#pragma acc enter data create(a)
  accord_step("send");
#pragma acc update device(a)
#ifdef CHUNK_TWICE
#pragma acc update device(a[0:4096])
#endif
  memset(a, 0, sizeof a);
  accord_step("fetch");
#pragma acc update self(a)
  accord_step("leave");
#pragma acc exit data delete(a)
  accord_compare_each(i, N, a[i], i, "every element came back to its place");
  accord_done();
}
