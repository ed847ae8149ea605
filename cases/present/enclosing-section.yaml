title: A section on an enclosing data construct governs the region inside
guards: >
  The array is named by a visible clause, so the compute construct gets no implicit copy of all of
  it. A compiler that adds one stops with an overlap error.
rules: [implicit.visible-clause]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [enclosing-section.f90]
  c: [enclosing-section.c]
checks:
  - {measure: upload_bytes, in: compute, equals: 0}
  - {measure: download_bytes, in: compute, equals: 0}
