#include "accord.h"

enum { N = 2000 };

int main(void) {
  int top = -5000, low = 5000, all = ~0, any = 0, odd = 0, every = 1, some = 0, want = 0;
  int all_but_one = 1, none = 0;
#pragma acc parallel loop reduction(max:top) reduction(min:low) reduction(&:all) reduction(|:any) \
      reduction(^:odd) reduction(&&:every, all_but_one) reduction(||:some, none)
  for (int i = 0; i < N; i++) {
    top = -1 - i > top ? -1 - i : top;
    low = 3 + i < low ? 3 + i : low;
    all &= i | 4096;
    any |= i;
    odd ^= 3 * i;
    every = every && i >= 0;
    some = some || i == 1234;
    all_but_one = all_but_one && i != 1234;
    none = none || i < 0;
  }
  for (int i = 0; i < N; i++) want ^= 3 * i;
  accord_compare(top, -1, "max and min");
  accord_compare(low, 3, "max and min");
  accord_compare(all, 4096, "bitwise");
  accord_compare(any, 2047, "bitwise");
  accord_compare(odd, want, "bitwise");
  accord_check(every && some && !all_but_one && !none, "logical");
  accord_done();
}
