// `./program NAME` makes one mistake, and `./program NAME mended` does the same work without it.
// The line of each use says what must be found there.
#include <openacc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { N = 3000 };
static int mended;
static double global[N];
struct field { int n; double *values; double scale; };

__attribute__((noinline)) static void show(double value) { printf("%g\n", value); }

static void one_element_unsent(void) {
#pragma acc data copy(global)
  {
    global[1777] = 5;
#pragma acc update device(global[1777:1]) if(mended)
#pragma acc parallel loop present(global)
    for (int i = 0; i < N; i++) global[i] += 1; // one_element_unsent: stale_device global
  }
}

static void member_unsent(void) {
  struct field f = {N, calloc(N, sizeof(double)), 1};
#pragma acc enter data copyin(f)
#pragma acc enter data copyin(f.values[0:N])
  f.scale = 2;
#pragma acc update device(f.scale) if(mended)
#pragma acc parallel loop present(f)
  for (int i = 0; i < N; i++) f.values[i] = f.scale; // member_unsent: stale_device f.scale
#pragma acc exit data copyout(f.values[0:N])
#pragma acc exit data delete(f)
  free(f.values);
}

static double declared = 1;
#pragma acc declare copyin(declared)
#pragma acc routine seq
static double scaled(int i) { return declared * i; } // declared_unsent: stale_device declared

static void declared_unsent(void) {
  declared = 3;
  if (mended) acc_update_device(&declared, sizeof declared);
#pragma acc parallel loop copyout(global)
  for (int i = 0; i < N; i++) global[i] = scaled(i);
}

static void one_element_unfetched(void) {
  float *heap = calloc(N, sizeof *heap), sum = 0;
#pragma acc data copyin(heap[0:N])
  {
#pragma acc parallel loop present(heap[0:N])
    for (int i = 0; i < N; i++) heap[i] = i + 1;
#pragma acc update self(heap[0:N - 1 + mended])
    for (int i = 0; i < N; i++) sum += heap[i]; // one_element_unfetched: stale_host heap
  }
  show(sum);
  free(heap);
}

static void never_fetched(void) {
  int local[10] = {0};
#pragma acc data copyin(local)
  {
#pragma acc parallel loop
    for (int i = 0; i < 10; i++) local[i] = i;
#pragma acc update self(local) if(mended)
  }
  show(local[7]); // never_fetched: stale_host local
}

static void written_to_a_file(void) {
  FILE *file = tmpfile();
#pragma acc data create(global)
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) global[i] = i + 1;
#pragma acc update self(global) if(mended)
    if (write(fileno(file), global, sizeof global) != sizeof global) abort(); // written_to_a_file: stale_host global
  }
}

static void results_overwritten(void) {
#pragma acc data copy(global)
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) global[i] = i + 1;
    global[0] = -1;
#pragma acc update device(global[0:mended ? 1 : N])
#pragma acc parallel loop
    for (int i = 0; i < N; i++) global[i] *= 2; // results_overwritten: lost_write global
  }
}

static void last_never_set(void) {
  double work[100], out[100];
#pragma acc data create(work) copyout(out)
  {
#pragma acc parallel loop
    for (int i = 0; i < 99 + mended; i++) work[i] = i;
#pragma acc parallel loop
    for (int i = 0; i < 100; i++) out[i] = work[i] + 1; // last_never_set: uninitialised work
  }
}

static void garbage_fetched(void) {
#pragma acc parallel loop copyout(global)
  for (int i = 1 - mended; i < N; i++) global[i] = i;
  show(global[0]); // garbage_fetched: uninitialised global
}

static void private_array_unset(void) {
  double weights[8];
  int set = 7 + mended;
#pragma acc parallel loop gang vector private(weights) copyout(global)
  for (int i = 0; i < N; i++) {
    for (int k = 0; k < set; k++) weights[k] = i + k;
    global[i] = 2 * weights[i % 8]; // private_array_unset: uninitialised weights
  }
}

static void with_reduction(void) {
  double sum = 0;
#pragma acc parallel loop copyin(global) reduction(+:sum)
  for (int i = 0; i < N; i++) sum += global[i];
  show(sum);
}

static void sum_not_zeroed(void) {
  if (mended) return with_reduction();
#pragma acc parallel loop copyout(global)
  for (int i = 0; i < N; i++) {
    double sum;
    for (int k = 0; k < 3; k++) sum += i * k; // sum_not_zeroed: uninitialised sum
    global[i] = sum;
  }
}

static void read_before_wait(void) {
#pragma acc parallel loop copyout(global) async(1)
  for (int i = 0; i < N; i++) global[i] = 0;
  if (mended) acc_wait(1);
  show(global[2000]); // read_before_wait: unwaited global
#pragma acc wait
}

static void written_while_sent(void) {
#pragma acc enter data copyin(global) async(1)
  if (mended) acc_wait_all();
  global[5] = 1; // written_while_sent: unwaited global
#pragma acc wait
#pragma acc exit data delete(global)
}

static void other_queue(void) {
  static double next[N];
#pragma acc data create(global) copyout(next)
  {
#pragma acc parallel loop async(1)
    for (int i = 0; i < N; i++) global[i] = i;
    if (mended) acc_wait_async(1, 2);
#pragma acc parallel loop async(2)
    for (int i = 0; i < N; i++) next[i] = global[i]; // other_queue: unwaited global
#pragma acc wait
  }
}

static void neighbours(void) {
  int reach = !mended;
#pragma acc parallel loop copy(global)
  for (int i = 0; i < N - 1; i++) global[i] = global[i + reach] + 1; // neighbours: race global
}

static void histogram(void) {
  int counts[4] = {0};
#pragma acc parallel loop copy(counts)
  for (int i = 0; i < N; i++) {
    if (mended) {
#pragma acc atomic update
      counts[i % 4]++;
    } else
      counts[i % 4]++; // histogram: race counts
  }
}

static void no_reduction(void) {
  double sum = 0;
  if (mended) return with_reduction();
#pragma acc parallel loop copyin(global)
  for (int i = 0; i < N; i++) sum += global[i]; // no_reduction: race sum
  show(sum);
}

static void into_the_neighbour(void) {
  double first[64] = {0}, second[64] = {0};
  int last = 64 - mended;
#pragma acc parallel loop copy(first, second)
  for (int i = 0; i < 64; i++) {
    first[i] = 1;
    if (i == 5) second[last] = 2; // into_the_neighbour: out_of_bounds second
  }
}

static void before_the_section(void) {
  double *in = calloc(N, sizeof *in);
  int first = 101 - mended;
#pragma acc parallel loop copyin(in[first:1000]) copyout(global)
  for (int i = 0; i < 500; i++) global[i] = in[100 + i]; // before_the_section: out_of_bounds in
  free(in);
}

static void freed_first(void) {
  double *buffer = calloc(N, sizeof *buffer);
#pragma acc enter data copyin(buffer[0:N])
#pragma acc exit data delete(buffer[0:N]) if(mended)
  free(buffer); // freed_first: dangling buffer
}

static void leaves_scope(void) {
  double scratch[50] = {0};
#pragma acc enter data copyin(scratch) // leaves_scope: dangling scratch
#pragma acc exit data delete(scratch) if(mended)
}

static void absent(void) {
#pragma acc enter data create(global) if(mended)
#pragma acc parallel loop present(global) // absent: not_present global
  for (int i = 0; i < N; i++) global[i] = i;
}

static void partly_absent(void) {
#pragma acc enter data copyin(global[0:N - 1 + mended])
#pragma acc update self(global) // partly_absent: not_present global
}

static void shallow_copy(void) {
  struct field f = {N, calloc(N, sizeof(double)), 1};
#pragma acc enter data copyin(f)
#pragma acc enter data copyin(f.values[0:N]) if(mended)
#pragma acc parallel loop present(f)
  for (int i = 0; i < N; i++) f.values[i] = i; // shallow_copy: not_present f.values
#pragma acc exit data delete(f.values[0:N])
#pragma acc exit data delete(f)
}

int main(int count, char **words) {
  mended = count > 2;
#define RUN(name) if (strcmp(words[1], #name) == 0) name()
  RUN(one_element_unsent); RUN(member_unsent); RUN(declared_unsent);
  RUN(one_element_unfetched); RUN(never_fetched); RUN(written_to_a_file); RUN(results_overwritten);
  RUN(last_never_set); RUN(garbage_fetched); RUN(private_array_unset); RUN(sum_not_zeroed);
  RUN(read_before_wait); RUN(written_while_sent); RUN(other_queue);
  RUN(neighbours); RUN(histogram); RUN(no_reduction);
  RUN(into_the_neighbour); RUN(before_the_section);
  RUN(freed_first); RUN(leaves_scope);
  RUN(absent); RUN(partly_absent); RUN(shallow_copy);
}
