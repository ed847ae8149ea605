title: A CUDA Fortran kernel needs a descriptor upload only for an assumed-shape dummy
guards: >
  Ten launches with an assumed-shape dummy made ten small uploads, which the vendor explained as the
  descriptor. The two advised forms, assumed size and a module array, should make none.
unwitnessed: true
rules: [data.deviceptr]
tags: [field, nvhpc]
requires: [cuda_fortran]
sources:
  fortran: [cuda-kernel.F90]
values: quality
checks:
  - {measure: launches, in: launch, equals: 10, level: quality}
  - {measure: bookkeeping_bytes, in: launch, per: launch, level: open}
variants:
  assumed-shape:
    defines: {BOUNDS: ":"}
    checks: [{measure: bookkeeping_uploads, in: launch, per: launch, at_most: 1, level: quality}]
  assumed-size:
    defines: {BOUNDS: "*"}
    checks: [{measure: bookkeeping_uploads, in: launch, equals: 0, level: quality}]
  module-array:
    checks: [{measure: bookkeeping_uploads, in: launch, equals: 0, level: quality}]
