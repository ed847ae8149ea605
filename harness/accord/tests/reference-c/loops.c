/* Gangs run each iteration exactly once, whatever the form of the loop. */
#include "expect.h"
#include <limits.h>
#include <string.h>

enum { N = 64, TWO = 2 };
static int want[N], got[N];

#define SAME(directive, header, at) do { \
    int *counts = want; \
    memset(want, 0, sizeof want), memset(got, 0, sizeof got); \
    for header counts[at]++; \
    counts = got; \
    _Pragma(directive) \
    for header counts[at]++; \
    EXPECT(!memcmp(want, got, sizeof got)); \
  } while (0)
#define SHARED(header, at) SAME("acc parallel loop num_gangs(5) copy(counts[0:N]) firstprivate(n)", header, at)

int one = 1;
#pragma acc declare copyin(one)
inline int step(void) { return one; }

int main(void) {
  int i = -1, j = -1, n = 37, sum = 0;
  SHARED((int k = 0; k < n; k++), k);
  SHARED((int k = 3; k <= n; k += 2), k);
  SHARED((int k = n; k > 0; --k), k);
  SHARED((int k = n; k >= 2; k -= 5), k);
  SHARED((int k = n; 1 < k; k += -3), k);
  SHARED((int k = 1; n > k; k = k + 4 - 1), k);
  SHARED((int k = 1; n >= k; k = 2 * 3 + k), k);
  SHARED((int k = 5; k != n; k += 2), k);
  SHARED((int k = n; k < 0; k++), k);
  SHARED((int k = 0; k < n / 2.0; k++), k);
  SHARED((unsigned k = n; k > 0; k--), k);
  SHARED((unsigned long k = n; k != 0; k--), k);
  SHARED((char k = 0; k < n; k++), (int)k);
  SHARED((int k = -INT_MAX; k < INT_MAX - (1 << 28); k += 1 << 28), k / (1 << 28) + 8);
  SHARED((long k = 0; k < 20L << 32; k += 1L << 32), k >> 32);
  SHARED((int *p = counts + 2; p < counts + n; p += 3), p - counts);
  SHARED((int k = 1; k < n; k *= 2), k);
  SHARED((int k = 0, l = 5; k < n && l < n; k++, l++), l);
  SAME("acc parallel loop gang(static:3) num_gangs(4) copy(counts[0:N])", (int k = 0; k < n; k++), k);

#pragma acc parallel loop collapse(TWO) num_gangs(3) reduction(+:sum)
  for (i = 0; i < 4; i++)
    for (j = 0; j < 5; j++)
      if (j == 1) continue; else sum += step();
  EXPECT(sum == 16);
#pragma acc kernels loop collapse(2) independent
  for (i = 0; i < 4; i++) {
    for (j = 0; j < 5; j++) got[5 * i + j] = j;
  }
  EXPECT(i == -1 && j == -1 && got[19] == 4);
#pragma acc parallel loop num_gangs(4) reduction(+:sum)
  for (i = 0; i < N; i++) {
    if (i == 10) break;
    sum++;
  }
  EXPECT(sum == 26);
#pragma acc kernels loop gang independent num_gangs(2)
  for (i = 0; i < 4; i++)
#pragma acc loop gang vector independent
    for (j = 0; j < 5; j++) got[5 * i + j] += 10;
  EXPECT(got[4] == 14 && got[15] == 10);
  return DONE();
}
