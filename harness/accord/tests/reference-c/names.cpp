// Each name in a construct finds the device's copy. The host's copies are spoilt before each construct runs.
#include "expect.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <utility>
#include <vector>

namespace outer { inline namespace v1 { int table[2] = {1, 2}; } namespace { int unnamed = 3; } }
namespace alias = outer;
template <class T> struct Store { static T value; };
template <class T> T Store<T>::value = sizeof(T);
int size = 4;
#pragma acc declare copyin(size)

template <class T>
#pragma acc routine seq
T scaled(T x) { return x * size; }

struct Sized {
  int n;
  Sized();
  int operator()() const { return n + size; }
};
#pragma acc routine seq
Sized::Sized() : n(size) {}

static int plus(int n = size);
static int plus(int n) { return n + 1; }
struct Defaulted { int n = size; };
struct Limits { int low, high; };
static const Limits limits = {1, 2};

static void qualified() {
  using namespace outer;
  Store<long> store;
  int got[7];
#pragma acc data copyin(outer::table, unnamed, Store<char>::value, Store<long>::value)
  {
    table[1] = unnamed = Store<char>::value = Store<long>::value = size = -1;
#pragma acc serial copyout(got)
    {
      got[0] = alias::table[1] + ::outer::v1::table[1] + table[1] + unnamed;
      got[1] = Store<char>::value + Store<long>::value;
      got[2] = scaled<int>(2);
      got[3] = Sized()();
      got[4] = [] { return table[1] + size; }();
      got[5] = plus() + Defaulted().n + limits.high;
      got[6] = store.value;
    }
  }
  EXPECT(got[0] == 9 && got[1] == 9 && got[2] == 8 && got[3] == 8 && got[4] == 6);
  EXPECT(got[5] == 11 && got[6] == 8);
}

template <class T> struct Base {
  T inherited = 1;
  template <int K> T times() const { return K * inherited; }
};

template <class T> struct Derived : Base<T>, std::array<int, 2> {
  using Base<T>::inherited;
  int run();
  int in_class() {
    int got;
#pragma acc serial copyout(got)
    got = later + twice() + Derived::later + [this] { return later; }() + [=] { return later; }();
    return got;
  }
  int twice() const { return 2 * later; }
  int later = 10;
};

template <class T> int Derived<T>::run() {
  int got;
#pragma acc serial copyout(got)
  got = inherited + this->template times<3>() + at(1) + (*this)[1] + array::size();
  return got;
}

struct Plain : Base<int> {
  int run() {
    int got;
#pragma acc serial copyout(got)
    got = times<2>() + Base<int>::inherited + Base::times<1>();
    return got;
  }
};

static void members() {
  struct Vector : std::array<int, 2> {
    int last() {
      int got;
#pragma acc serial copyout(got)
      got = back() + operator[](1);
      return got;
    }
  } v;
  Plain p;
  v[1] = 5;
#pragma acc data copyin(v, p)
  {
    v[1] = p.inherited = -1;
    EXPECT(v.last() == 10);
    EXPECT(p.run() == 4);
  }
  Derived<short> d;
  d[1] = 20;
#pragma acc data copyin(d)
  {
    d.later = d.inherited = d[1] = -1;
    EXPECT(d.run() == 46);
    EXPECT(d.in_class() == 60);
  }
}

extern struct Opaque opaque;
struct Handle {
  Opaque *target = nullptr;
  Handle() { target = &opaque; }
};

struct Odd {
  int value;
  void operator&() const = delete;
};

static void locals(int n) {
  std::pair<int, int> pair(1, 2);
  auto [first, second] = pair;
  Odd odd{3};
  int x = 4, got[5], vla[n], *const fixed = vla;
  const int three = 3;
  vla[1] = 6;
#pragma acc data copyin(first, odd, x, vla)
  {
    first = odd.value = x = vla[1] = -1;
#pragma acc serial copyout(got)
    {
      decltype(x) copy = x;
      std::array<int, three> sized{{first, odd.value, copy++}};
      auto by_value = [=]() mutable { return ++x; };
      auto named = [x, &odd, y = x + 1](int first) { return x + odd.value + y + first; };
      int **rows = new int *[n]();
      delete[] rows;
      got[0] = 0;
      for (int x : sized) got[0] += x;
      got[1] = by_value() + x;
      got[2] = named(100);
      got[3] = vla[1] + fixed[1];
      if (int second = x; second < x + 1 && x > (first)) got[4] = std::max<int>(second, static_cast<int>(first));
    }
  }
  EXPECT(got[0] == 8 && got[1] == 9 && got[2] == 112 && got[3] == 12 && got[4] == 4);
}

template <class Number> static Number sum_of(const std::vector<Number> &values) {
  Number sum = 1;
  const Number *__restrict data = values.data();
  const auto count = values.size();
#pragma acc parallel loop reduction(+:sum) copyin(data[:count]) num_gangs(3)
  for (decltype(values.size()) i = 0; i != count; ++i) sum += data[i];
  return sum;
}

template <class Body, class... Arguments> static void launch(Body body, Arguments &&...arguments) {
#pragma acc serial
  body(std::forward<Arguments>(arguments)...);
}

static void packs() {
  int got[2] = {}, *second = got + 1;
#pragma acc data copy(got)
  {
    launch([](int *first, int *second, int value) { *first = *second = value; }, got, second, 7);
    launch([] {});
    EXPECT(got[0] == 0 && got[1] == 0);
  }
  EXPECT(got[0] == 7 && got[1] == 7);
}

static bool throws_out_of(int *a) try {
#pragma acc data copy(a[0:1])
  {
#pragma acc serial
    a[0] = 9;
    throw 1;
  }
} catch (int) {
  return a[0] == 9;
}

int main() {
  qualified();
  members();
  locals(2);
  packs();
  EXPECT(sum_of<unsigned char>({1, 2, 3}) == 7);
  EXPECT(sum_of<std::complex<float>>({{1, 2}, {3, 4}}) == std::complex<float>(5, 6));
  int one = 0;
  EXPECT(throws_out_of(&one));
  return DONE();
}
