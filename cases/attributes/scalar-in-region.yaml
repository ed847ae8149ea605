title: A scalar that is declared inside a data region is still firstprivate
guards: >
  No clause names the scalar, so parallel must work on a private copy. A compiler that takes it for
  part of the region copies it both ways with every launch, and changes the host's value.
rules: [implicit.scalar.firstprivate]
since: "2.0"
tags: [data]
requires: [separate_memory]
sources:
  fortran: [scalar-in-region.f90]
  c: [scalar-in-region.c]
  cpp: [scalar-in-region.c]
