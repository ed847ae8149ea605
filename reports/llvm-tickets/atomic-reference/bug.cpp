int main() {
  int a = 0;
  int &r = a;
#pragma acc atomic update
  r += 1;
  return a != 1;
}
