title: Automatic arrays of ever new sizes do not make the pool grow
guards: >
  NVHPC 23.3 kept one block for each size until the run failed. What stays allocated should be a few
  arrays, not all sixty.
insensitive: It is about the memory that a runtime keeps, and a program that maps less keeps less.
rules: [data.create]
since: "2.0"
tags: [field]
sources:
  fortran: [changing-sizes.f90]
requires: [separate_memory]
checks:
  - {measure: live_bytes, at_most: 16000000, level: quality}
