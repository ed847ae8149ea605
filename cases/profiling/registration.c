#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

#include <acc_prof.h>

static int calls;
static void one(acc_prof_info *info, acc_event_info *event, acc_api_info *api) { calls = 10 * calls + 1; }
static void two(acc_prof_info *info, acc_event_info *event, acc_api_info *api) { calls = 10 * calls + 2; }

static int observe(void) {
  static int a[N];
  calls = 0;
#pragma acc parallel loop copyout(a)
  for (int i = 0; i < N; i++) a[i] = i;
  return calls;
}

int main(void) {
  acc_prof_register(acc_ev_compute_construct_start, one, acc_reg);
  acc_prof_register(acc_ev_compute_construct_start, two, acc_reg);
  acc_prof_register(acc_ev_compute_construct_start, one, acc_reg);
  acc_prof_register(acc_ev_compute_construct_end, one, acc_reg);
  acc_prof_register(acc_ev_compute_construct_end, two, acc_reg);
  accord_compare(observe(), 1221, "in order, then reversed");
  acc_prof_unregister(acc_ev_compute_construct_start, one, acc_reg);
  accord_compare(observe(), 1221, "one removal is not enough");
  acc_prof_unregister(acc_ev_compute_construct_start, one, acc_reg);
  accord_compare(observe(), 221, "two are");
  accord_done();
}
