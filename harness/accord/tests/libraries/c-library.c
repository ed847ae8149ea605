// Each marked line is a mistake in a call of the C library, unless MENDED is set.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { N = 500 };
static double copied[N], compared[N], sorted[N], streamed[N], placed[N], gathered[N], loaded[N], cut[N];
static double half[N], moved[N], spare[N];
static struct { char tag; double x; } padded[N];
static volatile size_t all = sizeof spare;

static int order(const void *a, const void *b) { return memcmp(a, b, 0); }

int main(void) {
  FILE *file = tmpfile();
  int done = 0, zeros = open("/dev/zero", O_RDONLY);
#pragma acc data create(copied, compared, sorted, streamed, placed, gathered, loaded, cut, half, moved, padded)
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) {
      copied[i] = compared[i] = sorted[i] = streamed[i] = placed[i] = gathered[i] = loaded[i] = cut[i] = i + 1;
      padded[i].tag = padded[i].x = 1;
      if (i < N / 2 || MENDED) half[i] = 1;
    }
#pragma acc update self(half, padded)

    // Padding, a copy of what is undefined, and stale data that is written over with the values that it had.
    fwrite(padded, sizeof padded, 1, file);
    memcpy(moved, half, all);
    done += read(zeros, loaded, all);
    fwrite(loaded, 1, all, file);

#pragma acc update self(copied, compared, sorted, streamed, placed, gathered, cut) if(MENDED)
    memcpy(spare, copied, all); // stale_host copied
    done += memcmp(spare, compared, all); // stale_host compared
    qsort(sorted, N, sizeof *sorted, order); // stale_host sorted
    fwrite(streamed, 8, 2, file); // stale_host streamed
    done += pwrite(fileno(file), placed, all, 0); // stale_host placed
    done += writev(fileno(file), (struct iovec[]){{spare, 8}, {gathered, all}}, 2); // stale_host gathered
    fwrite(moved, 1, all, file); // uninitialised moved
    fseek(file, -8, SEEK_END);
    done += fread(cut, 8, N, file);
    printf("%g\n", cut[0]);
    printf("%g\n", cut[1]); // stale_host cut
  }
  return done == 0;
}
