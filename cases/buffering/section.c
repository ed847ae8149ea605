#include "accord.h"
#include <string.h>

enum { N = 17100000, FIRST = 4099, COUNT = 17000003 };
static char bytes[N];

int main(void) {
  memset(bytes, 1, N);
#pragma acc enter data copyin(bytes)
  memset(bytes, 2, N);
  accord_step("fetch");
#pragma acc update self(bytes[FIRST:COUNT])
  accord_step("leave");
#pragma acc exit data delete(bytes)
  accord_compare_each(i, N, bytes[i], i >= FIRST && i < FIRST + COUNT ? 1 : 2, "just the section was fetched");
  accord_done();
}
