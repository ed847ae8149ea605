/* The operators of section 2.5.15. They are in C, which has every type that a program can reduce. */
#include <stddef.h>
#include <stdint.h>

/* In the order of `accord_abi::Operator`. */
enum { ADD, MULTIPLY, MAX, MIN, BIT_AND, BIT_OR, BIT_XOR, AND, OR, EQV, NEQV };

#define NUMBER(T)                                                                                  \
  case ADD: return from ? (T)(a + b) : 0;                                                          \
  case MULTIPLY: return from ? (T)(a * b) : 1;                                                     \
  case AND: return from ? a != 0 && b != 0 : 1;                                                    \
  case OR: return from ? a != 0 || b != 0 : 0;                                                     \
  case EQV: return from ? (a != 0) == (b != 0) : 1;                                                \
  case NEQV: return from ? (a != 0) != (b != 0) : 0;
#define ORDER(least, most)                                                                         \
  case MAX: return !from ? (least) : b > a ? b : a;                                                \
  case MIN: return !from ? (most) : b < a ? b : a;
#define BITS                                                                                       \
  case BIT_AND: return from ? a & b : -1;                                                          \
  case BIT_OR: return from ? a | b : 0;                                                            \
  case BIT_XOR: return from ? a ^ b : 0;

/* Combines each element of `from` into `into`. With no `from`, it sets each to the operator's identity. */
#define REDUCE(name, T, cases)                                                                     \
  static T one_##name(int op, T a, T b, const void *from) {                                        \
    switch (op) { NUMBER(T) cases }                                                                \
    return a;                                                                                      \
  }                                                                                                \
  static void name(int op, void *into, const void *from, size_t bytes) {                           \
    for (size_t i = 0; i < bytes / sizeof(T); i++)                                                 \
      ((T *)into)[i] = one_##name(op, from ? ((T *)into)[i] : 0, from ? ((const T *)from)[i] : 0, from); \
  }
#define INTEGERS(bits, S, U)                                                                       \
  REDUCE(i##bits, S, ORDER(-(S)((U)-1 >> 1) - 1, (S)((U)-1 >> 1)) BITS)                            \
  REDUCE(u##bits, U, ORDER(0, (U)-1) BITS)
#define REALS(name, T)                                                                             \
  REDUCE(name, T, ORDER(-(T)__builtin_inf(), (T)__builtin_inf()))                                  \
  REDUCE(complex_##name, _Complex T, )

INTEGERS(8, int8_t, uint8_t)
INTEGERS(16, int16_t, uint16_t)
INTEGERS(32, int32_t, uint32_t)
INTEGERS(64, int64_t, uint64_t)
INTEGERS(128, __int128, unsigned __int128)
REALS(f32, float)
REALS(f64, double)
REALS(long_double, long double)
REALS(quad, _Float128)
REDUCE(bool8, _Bool, ORDER(0, 1) BITS)

/* `type` counts from `accord_abi::Type::I8`. A wider logical holds 0 or 1, so it is reduced as an integer. */
void accord_reduce(int type, int op, void *into, const void *from, size_t bytes) {
  static void (*const by_type[])(int, void *, const void *, size_t) = {
      i8,  i16, i32,         i64,  i128,        u8,          u16,                 u32,          u64,   u128,
      f32, f64, long_double, quad, complex_f32, complex_f64, complex_long_double, complex_quad, bool8, i16,  i32, i64};
  by_type[type](op, into, from, bytes);
}
