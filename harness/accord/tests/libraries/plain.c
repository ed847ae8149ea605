// A library that GCC builds by itself.
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static const double *planned;
static int calls;

double total(const double *values, int count, int step) {
  double sum = 0;
  for (int i = 0; i < count; i += step) sum += values[i];
  return sum;
}

void clear(double *values, int count) {
  for (volatile int i = 0; i < count; i++) values[i] = 0;
}

void plan(const double *values) { planned = values; }

double execute(int count) { return total(planned, count, 1); }

double late(int a, int b, int c, int d, int e, int f, double factor, const double *values) {
  return a + b + c + d + e + f + factor * values[3];
}

// A rehearsal must leave no trace of any of this.
void announce(const double *values, int *shared) {
  dprintf(STDOUT_FILENO, "call %d\n", ++calls);
  ++*shared;
}

void count(const double *values, int *shared) { ++*shared; }

static void *first(void *values) { return *(double *)values > 0 ? values : NULL; }

void in_thread(double *values) {
  pthread_t thread;
  pthread_create(&thread, NULL, first, values);
  pthread_join(thread, NULL);
}

double ddot_(const int *count, const double *x, const int *x_step, const double *y, const int *y_step) {
  double sum = 0;
  for (int i = 0; i < *count; i++) sum += x[i * *x_step] * y[i * *y_step];
  return sum;
}
