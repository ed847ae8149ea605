#include "accord.h"

enum { N = 2000 };

int main(void) {
  long sum = 1000;
  double product = 3;
#pragma acc parallel loop num_gangs(7) reduction(+:sum) reduction(*:product)
  for (int i = 0; i < N; i++) {
    sum += i;
    if (i % 200 == 0) product *= 2;
#ifdef DEFECT
    if (i == 0) sum += 1000;
#endif
  }
  accord_compare(sum, 1000 + N * (N - 1) / 2, "the sum");
  accord_compare(product, 3072, "the product");
  accord_done();
}
