int main(void) {
  int n = 4;
  int a[n];
#pragma acc parallel private(a)
  a[0] = 1;
  return 0;
}
