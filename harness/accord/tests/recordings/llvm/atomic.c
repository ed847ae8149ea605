void add(int *x) {
#pragma acc atomic update
  *x += 1;
}
int main(void) { return 0; }
