// unwaited a|b
#include <stdio.h>
static double a[2048], b[2048];
int main(void) {
  for (int i = 0; i < 2048; i++) a[i] = 1;
#pragma acc enter data copyin(a) create(b)
#pragma acc parallel loop present(a, b) async(1)
  for (int i = 0; i < 2048; i++) b[i] = 2 * a[i];
#pragma acc exit data copyout(b) delete(a) // HERE
#pragma acc wait
  double s = 0;
  for (int i = 0; i < 2048; i++) s += b[i];
  printf("%g\n", s);
}
