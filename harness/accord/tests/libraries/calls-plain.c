// Each marked line is a mistake in a call of plain.c, unless MENDED is set.
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

double total(const double *, int, int), execute(int), late(int, int, int, int, int, int, double, const double *);
double ddot_(const int *, const double *, const int *, const double *, const int *);
void clear(double *, int), plan(const double *), announce(const double *, int *), count(const double *, int *);
void in_thread(double *);

enum { N = 5000 };
static double last[N], odd[N], cleared[N], kept[N], dotted[N], fetching[N], dropped[N];

int main(int argc, char **argv) {
  double sum = 0, small[4] = {0}, *heap = calloc(6, sizeof *heap);
  int *shared = mmap(NULL, 4, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  plan(kept);
#pragma acc data copyin(last, odd, cleared, kept, dotted, fetching, small, heap[0:6], dropped)
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) {
      cleared[i] = kept[i] = dotted[i] = fetching[i] = dropped[i] = i + 1;
      if (i % 2) odd[i] = 1;
      if (i == N - 1) last[i] = small[3] = heap[5] = 1;
    }
    if (argc > 1) return in_thread(kept), 0;

    // None of these reads what is stale.
    sum += total(last, N - 1, 1) + total(odd, N, 2) + total(small, 3, 1) + total(heap, 5, 1);
    sum += ddot_(&(int){N / 2}, odd, &(int){2}, last, &(int){1});
    clear(cleared, N);
    sum += cleared[N - 1] + total(cleared, N, 1);
    announce(kept, shared);
    count(cleared, shared);

#pragma acc update self(last, kept, dotted, small, heap[0:6], dropped) if(MENDED)
#pragma acc update self(fetching) async
#pragma acc wait if(MENDED)
    sum += total(fetching, N, 1); // unwaited fetching
    sum += total(last, N, 1); // stale_host last
    sum += execute(N); // stale_host kept
    sum += late(1, 2, 3, 4, 5, 6, 0.5, small); // stale_host small
    sum += total(heap, 6, 1); // stale_host heap
    sum += ddot_(&(int){N}, cleared, &(int){1}, dotted, &(int){1}); // stale_host dotted
#pragma acc wait
#pragma acc host_data use_device(odd) if(!MENDED)
    sum += total(odd, 1, 1); // not_present odd
  }
  sum += total(dropped, 2, 1); // stale_host dropped
  printf("%d in shared memory, and %.1f\n", *shared, sum);
}
