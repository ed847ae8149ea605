#include "accord.h"

enum { N = 2000 };

#include <pthread.h>

static int a[N];

static void *work(void *unused) {
#pragma acc parallel loop copy(a)
  for (int i = 0; i < N; i++) a[i] += 1;
  return unused;
}

int main(void) {
  pthread_t thread;
#pragma acc enter data copyin(a)
  accord_step("thread");
  pthread_create(&thread, 0, work, 0);
  pthread_join(thread, 0);
  accord_step("fetch");
#pragma acc exit data copyout(a)
  accord_compare(a[0], 1, "the values");
  accord_done();
}
