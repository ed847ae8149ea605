title: An atomic update stays atomic when its subscript works out to a constant
guards: >
  A compiler that simplifies the target in one place and not in the other no longer sees an update. It then
  reads the old value with a plain load.
rules: [atomic.exclusive, atomic.forms]
since: "2.0"
tags: [atomics, computation, fuzz]
sources:
  fortran: [constant-subscript.F90]
  c: [constant-subscript.c]
  cpp: [constant-subscript.c]
variants:
  constant: {defines: {STRIDE: 3}}
  varying: {defines: {STRIDE: 2}}
