struct S {
  int n;
  void send() {
#pragma acc enter data copyin(this)
  }
};
int main() {
  static S s;
  s.send();
}
