#include "library.h"
#include "probe.h"

int main() {
  // Only the other unit describes this class, and only it defines this array.
  Solver solver;
  ask("name", &solver.residuals[2], 4, "solver.residuals");
  ask("name", &coefficients[5], 8, "coefficients");
}
