title: A vector of several warps reduces variables of two sizes
guards: >
  Such a vector combines through a buffer with a part for each worker. A part of twelve bytes leaves the
  next worker's 64-bit variable misaligned.
rules: [loop.reduction.timing, compute.workers-vector]
since: "2.0"
tags: [reductions, computation, fuzz]
sources:
  fortran: [long-vector-sizes.F90]
  c: [long-vector-sizes.c]
variants:
  one-warp: {defines: {LANES: 32}}
  two-warps: {defines: {LANES: 64}}
