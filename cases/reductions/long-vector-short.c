#include "accord.h"
#include <openacc.h>
#include <unistd.h>

int main(void) {
  short total = 7;
  /* A time-out would only be an error of the run. */
  acc_init(acc_device_default);
  alarm(10);
#pragma acc parallel num_gangs(1) vector_length(LANES) copy(total)
#pragma acc loop vector reduction(+:total)
  for (int i = 1; i <= 200; i++) total += i;
  accord_compare(total, 20107, "the sum");
  accord_done();
}
