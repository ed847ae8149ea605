title: A Fortran allocatable scalar with no clause is copied, not firstprivate
guards: >
  It counts as an aggregate although it has rank 0. Treating it as a scalar loses the write.
rules: [implicit.fortran.aggregates]
since: "3.1"
tags: [data]
sources:
  fortran: [scalar-allocatable.f90]
