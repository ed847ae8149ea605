#include <vector>
#include "accord.h"

enum { N = 1024, ROUNDS = 3 };

int main() {
  std::vector<int> ages;
  for (int round = 0; round < ROUNDS; round++) {
    ages.resize(ages.size() + N);
    ages.shrink_to_fit();
    int *age = ages.data();
    const int n = ages.size();
#pragma acc enter data copyin(age[0:n])
#pragma acc parallel loop present(age[0:n])
    for (int i = 0; i < n; i++) age[i]++;
#pragma acc exit data copyout(age[0:n])
  }
  accord_compare_each(i, ROUNDS * N, ages[i], ROUNDS - i / N, "the ages");
  accord_done();
}
