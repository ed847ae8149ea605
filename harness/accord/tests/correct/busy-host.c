// A correct program that does with the host all that could upset a checker.
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(holds) if (!(holds)) printf("failed: %s\n", #holds), exit(1)
enum { N = 100000 };

// All of it is in one page, and `stale` is stale.
static struct { char text[16]; double stale[8]; pthread_mutex_t lock; int count; struct stat status; }
    __attribute__((aligned(4096))) page = {"beside", {0}, PTHREAD_MUTEX_INITIALIZER};
static sigjmp_buf escape;

static void on_alarm(int signal) { page.count += signal == SIGALRM; }
static void on_fault(int signal) { siglongjmp(escape, signal); }

static void *count(void *unused) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, NULL);
  for (int i = 0; i < 100; i++) {
    pthread_mutex_lock(&page.lock);
    page.count++;
    pthread_mutex_unlock(&page.lock);
  }
  return unused;
}

int main(void) {
  double local[20] = {0}, *large = calloc(N, sizeof *large), *stale = page.stale, sum = 0;
#pragma acc data copyin(local, large[0:N], stale[0:8])
  {
#pragma acc parallel loop
    for (int i = 0; i < N; i++) {
      large[i] = 1;
      if (i < 8) local[i] = stale[i] = 1;
    }
    REQUIRE(strlen(page.text) == 6 && stat(".", &page.status) == 0);
    struct iovec part = {page.text, 6};
    REQUIRE(writev(1, &part, 1) == 6 && write(1, "\n", 1) == 1);

    pthread_t threads[3];
    for (int i = 0; i < 3; i++) REQUIRE(pthread_create(&threads[i], NULL, count, NULL) == 0);
    for (int i = 0; i < 3; i++) REQUIRE(pthread_join(threads[i], NULL) == 0);
    signal(SIGALRM, on_alarm);
    REQUIRE(raise(SIGALRM) == 0 && page.count == 301);
    REQUIRE(WEXITSTATUS(system("exit 7")) == 7);

#pragma acc update self(local)

    // It overwrites stale data with the values that it had, by a system call and by itself.
    FILE *zeros = fopen("/dev/zero", "r");
    REQUIRE(read(fileno(zeros), large, 5000 * sizeof *large) == 5000 * sizeof *large);
    memset(large + 5000, 0, 45000 * sizeof *large);
    for (volatile int i = 50000; i < N; i++) large[i] = 0;
    for (int i = 0; i < N; i++) sum += large[i];
    REQUIRE(sum == 0 && local[19] == 0);
  }
  free(large);
  signal(SIGSEGV, on_fault);
  if (sigsetjmp(escape, 1) == 0) *(volatile int *)8 = 1;
  puts("done");
  return 5;
}
