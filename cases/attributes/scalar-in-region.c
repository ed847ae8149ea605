#include "accord.h"

int main(void) {
  int a[1024] = {0};
#pragma acc data copy(a)
  {
    int x = 3;
#pragma acc parallel num_gangs(1)
    {
      x += 4;
      a[0] = x;
    }
    accord_compare(x, 3, "the host's scalar is unchanged");
  }
  accord_compare(a[0], 7, "the private copy started from the host's value");
  accord_done();
}
