#include <stdio.h>
#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

#include "recorder.h"

int main(void) {
  static int a[N];
  listen();
#pragma acc parallel loop copy(a)
  for (int i = 0; i < N; i++) a[i] = i;
  int start = find(acc_ev_device_init_start, 0), end = find(acc_ev_device_init_end, 0);
  int construct = find(acc_ev_compute_construct_end, 0);
  accord_check(construct >= 0, "the construct is reported");
  /* The device may have started before we listened. */
  if (start >= 0 || end >= 0) {
    puts("the start was reported");
    accord_check(in_order(start, end), "start before end");
    accord_check(in_order(end, construct), "the device first");
  }
  accord_done();
}
