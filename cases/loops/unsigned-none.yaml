title: A loop may count an unsigned index up to a constant 0
guards: >
  A model that is configured with no tracers keeps its loops over them. The condition is in canonical form, though it is never true.
rules: [loop.partition]
since: "2.0"
tags: [loops, computation, fuzz]
kernels: false
sources:
  c: [unsigned-none.c]
  cpp: [unsigned-none.c]
variants:
  none: {defines: {TRACERS: 0}}
  some: {defines: {TRACERS: 3}}
