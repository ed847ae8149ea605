#include "accord.h"
enum { TRIPS = 10, STEP = 1000000 };

int main(void) {
  int visits[TRIPS] = {0}, strays = 0;
#pragma acc parallel loop gang vector num_gangs(100) vector_length(32) copy(visits) reduction(+:strays)
  for (int i = 0; i < TRIPS * STEP; i += STEP) {
    if (i >= 0 && i < TRIPS * STEP && i % STEP == 0) visits[i / STEP] += 1;
    else strays += 1;
  }
  accord_compare_each(k, TRIPS, visits[k], 1, "each iteration ran once");
  accord_compare(strays, 0, "no other iteration ran");
  accord_done();
}
