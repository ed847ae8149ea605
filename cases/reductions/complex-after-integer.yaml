title: A single-precision complex is reduced wherever it lies
guards: >
  It has eight bytes and needs an alignment of only four. Mapped beside an integer, it may lie where a 64-bit
  atomic operation faults.
rules: [compute.reduction.operators]
since: "2.0"
tags: [reductions, computation, fuzz]
sources:
  fortran: [complex-after-integer.F90]
  c: [complex-after-integer.c]
variants:
  single: {defines: {REAL: float, WIDTH: 4}}
  double: {defines: {REAL: double, WIDTH: 8}}
