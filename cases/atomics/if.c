#include "accord.h"

enum { N = 2000 };

int main(void) {
  int count[1] = {0}, shared = 1;
#pragma acc parallel loop copy(count)
  for (int i = 0; i < N; i++) {
#pragma acc atomic update if(shared)
    count[0]++;
  }
  accord_compare(count[0], N, "the count");
  accord_done();
}
