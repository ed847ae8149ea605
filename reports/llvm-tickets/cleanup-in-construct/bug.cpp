struct S {
  ~S() {}
};
int main() {
#pragma acc serial
  { S s; }
}
