title: acc_is_present looks through a Fortran pointer or assumed-shape dummy
guards: >
  The question is about the array's elements, however the caller reaches them. A binding that passes
  the descriptor's address answers false for present data.
rules: [api.is-present]
tags: [field, api]
requires: [separate_memory]
sources:
  fortran: [query-alias.F90]
variants:
  pointer: {defines: {POINTER: 1}}
  assumed-shape: {}
