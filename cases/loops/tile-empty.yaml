title: A tiled loop runs no iteration if its bounds have crossed, whatever the type of its index
guards: >
  A trip count below zero must not be taken as an unsigned number of the index's width.
rules: [loop.tile]
since: "2.0"
tags: [loops, computation, fuzz]
sources:
  fortran: [tile-empty.F90]
  c: [tile-empty.c]
variants:
  two-bytes: {defines: {BYTES: 2, T: short}}
  four-bytes: {defines: {BYTES: 4, T: int}}
