int main(void) {
  int x = 0, v, i = 1;
#pragma acc atomic capture
  { v = x; x = i + 1; }
  return v != 0 || x != 2;
}
