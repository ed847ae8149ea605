// `./program NAME` makes one mistake, and `./program NAME mended` does the same work without it.
// The line of each use says what must be found there.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

constexpr int N = 2000;
static bool mended;

struct Particle { double x, v; };

static void fill(double *data, int count) {
#pragma acc parallel loop present(data[0:count])
  for (int i = 0; i < count; i++) data[i] = i + 1;
}

static void accumulated_unfetched() {
  std::vector<double> values(N);
  double *data = values.data();
#pragma acc data copyin(data[0:N])
  {
    fill(data, N);
#pragma acc update self(data[0:N]) if(mended)
    std::printf("%g\n", std::accumulate(values.begin(), values.end(), 0.0)); // accumulated_unfetched: stale_host values|data
  }
}

static void member_unsent() {
  static Particle particles[N];
#pragma acc data copy(particles)
  {
    particles[1234].v = 1;
#pragma acc update device(particles[1234:1]) if(mended)
#pragma acc parallel loop
    for (int i = 0; i < N; i++) particles[i].x += particles[i].v; // member_unsent: stale_device particles
  }
}

static void grown_while_mapped() {
  std::vector<double> values(N);
  double *data = values.data();
#pragma acc enter data copyin(data[0:N])
#pragma acc exit data delete(data[0:N]) if(mended)
  values.resize(2 * N); // grown_while_mapped: dangling values|data
}

static void deleted_first() {
  double *block = new double[N]();
#pragma acc enter data copyin(block[0:N])
#pragma acc exit data delete(block[0:N]) if(mended)
  delete[] block; // deleted_first: dangling block
}

template <typename T> static void shift(T *cells, int by) {
#pragma acc parallel loop copy(cells[0:N])
  for (int i = 0; i < N - 1; i++) cells[i + by] = cells[i] + 1; // shifted_in_place: race cells
}

static void shifted_in_place() {
  std::vector<short> cells(N);
  shift(cells.data(), !mended);
}

int main(int count, char **words) {
  mended = count > 2;
  const std::string name = words[1];
  if (name == "accumulated_unfetched") accumulated_unfetched();
  if (name == "member_unsent") member_unsent();
  if (name == "grown_while_mapped") grown_while_mapped();
  if (name == "deleted_first") deleted_first();
  if (name == "shifted_in_place") shifted_in_place();
}
