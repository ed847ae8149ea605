int main(void) {
  _Bool queue = 1;
#pragma acc wait(queue)
  return 0;
}
