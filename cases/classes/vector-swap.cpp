#include <vector>
#include "accord.h"

enum { N = 1000, STEPS = 3 };

class Ring {
  std::vector<double> now, next;

  static void enter(std::vector<double> &level) {
    double *u = level.data();
#pragma acc enter data copyin(u[0:level.size()])
  }

  static void leave(std::vector<double> &level) {
    double *u = level.data();
#pragma acc exit data delete(u[0:level.size()])
  }

public:
  explicit Ring(const std::vector<double> &start) : now(start), next(start.size()) { enter(now), enter(next); }
  ~Ring() { leave(now), leave(next); }

  void turn() {
    const double *from = now.data();
    double *to = next.data();
    const int n = now.size();
#pragma acc parallel loop present(from[0:n], to[0:n])
    for (int i = 0; i < n; i++) to[i] = from[(i + 1) % n];
    now.swap(next);
  }

  const std::vector<double> &values() {
    double *u = now.data();
#pragma acc update self(u[0:now.size()])
    return now;
  }
};

int main() {
  std::vector<double> start;
  for (int i = 0; i < N; i++) start.push_back(i);
  Ring ring(start);
  for (int step = 0; step < STEPS; step++) ring.turn();
  const std::vector<double> &end = ring.values();
  accord_compare_each(i, N, end[i], (i + STEPS) % N, "the values");
  accord_done();
}
