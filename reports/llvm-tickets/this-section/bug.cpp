struct S {
  int n;
  void send() {
#pragma acc enter data copyin(this[0:1])
  }
};
int main() {
  static S s;
  s.send();
}
