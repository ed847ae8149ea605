title: default(none) is satisfied by an enclosing data construct
guards: >
  A clause on a surrounding data construct is visible to the region, and a loop index needs none. A
  compiler that looks only at the compute construct rejects a valid program.
insensitive: It is about a program that must be accepted, and one without the clause is accepted too.
rules: [implicit.default-none, implicit.visible-clause]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [default-none-enclosed.f90]
  c: [default-none-enclosed.c]
checks:
  - {measure: upload_bytes, in: compute, equals: 0, rule: implicit.visible-clause}
