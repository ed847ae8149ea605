/* Shallow water on a periodic grid, by finite volumes: collapsed nests, private arrays and device maths. */
#include <math.h>
#include <stdio.h>

enum { NX = 200, NY = 100, FIELDS = 3, STEPS = 300 };

static double state[FIELDS][NY][NX], flux[FIELDS][NY][NX];

/* Moves the water along one axis: 1 is x, and 2 is y. */
static void sweep(int axis) {
  int dx = axis == 1, dy = axis == 2;
#pragma acc parallel loop collapse(2) present(state, flux)
  for (int j = 0; j < NY; j++)
    for (int i = 0; i < NX; i++) {
      double mean[FIELDS], jump[FIELDS];
      for (int f = 0; f < FIELDS; f++) {
        double here = state[f][j][i], next = state[f][(j + dy) % NY][(i + dx) % NX];
        mean[f] = (here + next) / 2;
        jump[f] = next - here;
      }
      double speed = mean[axis] / mean[0], fastest = fabs(speed) + sqrt(9.81 * mean[0]);
      for (int f = 0; f < FIELDS; f++)
        flux[f][j][i] = mean[f] * speed + (f == axis) * 4.9 * pow(mean[0], 2.01) - fastest * jump[f] / 2;
    }
#pragma acc parallel loop collapse(3) present(state, flux)
  for (int f = 0; f < FIELDS; f++)
    for (int j = 0; j < NY; j++)
      for (int i = 0; i < NX; i++)
        state[f][j][i] -= 0.1 * (flux[f][j][i] - flux[f][(j + NY - dy) % NY][(i + NX - dx) % NX]);
}

int main(void) {
  for (int j = 0; j < NY; j++)
    for (int i = 0; i < NX; i++) state[0][j][i] = 1 + 0.2 * exp(-((i - 90) * (i - 90) + (j - 50) * (j - 50)) / 80.0);
#pragma acc data copy(state) create(flux)
  for (int step = 0; step < STEPS; step++) {
    sweep(1);
    sweep(2);
  }
  printf("%.8g\n", state[0][50][100]);
}
