#include "accord.h"
#include <string.h>

enum { A = 5000000, B = 6000000 };
static int a[A], b[B];

int main(void) {
  for (int i = 0; i < A; i++) a[i] = i;
  for (int i = 0; i < B; i++) b[i] = -i;
#pragma acc enter data create(a, b)
  accord_step("send");
#pragma acc update device(a) async(1)
#pragma acc update device(b) async(2)
#pragma acc wait
  memset(a, 0, sizeof a);
  memset(b, 0, sizeof b);
  accord_step("fetch");
#pragma acc update self(a) async(1)
#pragma acc update self(b) async(2)
#pragma acc wait
  accord_step("leave");
#pragma acc exit data delete(a, b)
  accord_compare_each(i, A, a[i], i, "a has its own values");
  accord_compare_each(i, B, b[i], -i, "b has its own values");
  accord_done();
}
