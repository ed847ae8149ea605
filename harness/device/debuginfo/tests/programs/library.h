extern double coefficients[6];

namespace numerics {
struct Solver {
  virtual ~Solver();
  float residuals[4];
};
}
using numerics::Solver;
