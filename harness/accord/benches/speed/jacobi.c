/* A Jacobi solver with a max reduction over a loop nest. Its arguments are the grid's side and the steps. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
  int n = atoi(words[1]), steps = atoi(words[2]);
  double *old = calloc(n * n, sizeof *old), *new = calloc(n * n, sizeof *new), change = 0;
  for (int i = 0; i < n; i++) old[i] = 1;
#pragma acc data copy(old[0:n * n]) create(new[0:n * n])
  for (int step = 0; step < steps; step++) {
    change = 0;
#pragma acc parallel loop present(old[0:n * n], new[0:n * n]) reduction(max:change)
    for (int j = 1; j < n - 1; j++) {
#pragma acc loop reduction(max:change)
      for (int i = 1; i < n - 1; i++) {
        int at = j * n + i;
        new[at] = (old[at - 1] + old[at + 1] + old[at - n] + old[at + n]) / 4;
        change = fmax(change, fabs(new[at] - old[at]));
      }
    }
#pragma acc parallel loop present(old[0:n * n], new[0:n * n])
    for (int j = 1; j < n - 1; j++) {
#pragma acc loop
      for (int i = 1; i < n - 1; i++) old[j * n + i] = new[j * n + i];
    }
  }
  printf("%.12g\n", change);
}
