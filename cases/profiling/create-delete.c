#include <openacc.h>
#include "accord.h"

enum { N = 2000 };

#include "recorder.h"

int main(void) {
  static int a[N];
  int created = 0, deleted = 0;
  listen();
  for (int i = 0; i < 2; i++) {
#pragma acc enter data create(a)
  }
#pragma acc exit data delete(a) finalize
  for (int i = 0; i < count; i++) {
    created += seen[i].event == acc_ev_create && seen[i].bytes >= sizeof a;
    deleted += seen[i].event == acc_ev_delete && seen[i].bytes >= sizeof a;
  }
  accord_compare(created, 1, "one create and one delete");
  accord_compare(deleted, 1, "one create and one delete");
  accord_done();
}
