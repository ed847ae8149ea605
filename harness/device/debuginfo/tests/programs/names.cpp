#include "probe.h"
#include <array>
#include <complex>
#include <functional>
#include <memory>
#include <numeric>
#include <vector>

namespace model {
std::vector<float> weights(12);
}

struct Base {
  virtual ~Base() {}
  int steps = 0;
};

class Field : public Base {
  double *data_ = new double[20];
  std::vector<int> flags_ = std::vector<int>(5);

public:
  APART void look() {
    ask("name", data_, 160, "data_");
    ask("name data_", data_ + 4, 8, "data_");
    ask("name", &flags_[4], 4, "flags_");
    ask("name", &steps, 4, "steps");
    ask("name", this, sizeof *this, "this");
    ask("site", 0, 0, "look here"); // here
    KEEP(this);
  }
};

struct Point { double x, y; };

APART void references(std::vector<double> &values, Point &point) {
  ask("name", &values[3], 16, "values");
  ask("name v", &values[3], 16, "v");
  ask("name", &point.y, 8, "point.y");
  KEEP(&values); KEEP(&point);
}

struct Asker {};
inline int operator+(int sum, Asker) {
  ask("site", 0, 0, "operator+ here"); // here
  return sum;
}

int main() {
  std::vector<double> v(10);
  std::vector<std::vector<int>> nested(3, std::vector<int>(7));
  std::vector<Point> points(4);
  std::array<std::array<int, 3>, 2> fixed{};
  std::complex<double> waves[3];
  auto owned = std::make_unique<double[]>(30);
  auto single = std::make_unique<Point>();
  auto shared = std::make_shared<Point>();
  KEEP(&v); KEEP(&nested); KEEP(&points); KEEP(&owned); KEEP(&single); KEEP(&shared);
  ask("name", v.data(), 80, "v");
  ask("name", &v, sizeof v, "v");
  ask("name", &nested[2][6], 4, "nested[2]");
  ask("name", &points[3].y, 8, "points");
  ask("name", &fixed[1][2], 4, "fixed");
  ask("name", &owned[9], 8, "owned");
  ask("name", &single->y, 8, "single->y");
  ask("name", &shared->y, 8, "shared->y");
  ask("name", &model::weights[11], 4, "weights");
  references(v, points[1]);
  Field *fields = new Field[3];
  KEEP(&fields);
  ask("name", &fields[2].steps, 4, "fields");
  Field field;
  field.look();
  ask("name", &field.steps, 4, "field.steps");

  Asker askers[1];
  std::accumulate(askers, askers + 1, 0);
  // The library's own code makes this call.
  auto call = std::bind(ask, "site", nullptr, 0, "main here");
  call(); // here
}
