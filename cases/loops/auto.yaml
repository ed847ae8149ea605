title: An auto loop with a dependence runs in sequence
guards: >
  auto asks the compiler to prove independence. Assuming it gives wrong values.
rules: [loop.auto]
since: "2.5"
tags: [loops, computation]
sources:
  fortran: [auto.f90]
  c: [auto.c]
