int main(void) {
  int a[2] = {0};
#pragma acc atomic update
  a[0] += 1;
  return a[0] != 1;
}
