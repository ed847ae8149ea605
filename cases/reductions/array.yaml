title: An array is reduced element by element
guards: >
  Histograms are written this way. Each bin needs its own private copies.
rules: [compute.reduction.result]
since: "2.7"
tags: [reductions, computation]
sources:
  fortran: [array.f90]
  c: [array.c]
