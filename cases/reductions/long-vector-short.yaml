title: A vector of several warps reduces a 16-bit integer
guards: >
  The device has no atomic operation of that size. If each lane takes a lock instead, the one that holds it may
  wait for the others of its warp, and the kernel never ends.
rules: [compute.reduction.operators, compute.workers-vector]
since: "2.0"
tags: [reductions, computation, fuzz]
sources:
  fortran: [long-vector-short.F90]
  c: [long-vector-short.c]
variants:
  one-warp: {defines: {LANES: 32}}
  two-warps: {defines: {LANES: 64}}
