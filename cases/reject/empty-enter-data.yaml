title: enter data with no data clause is refused
guards: >
  It can only be a slip. Accepting it leaves the data unmapped without a word.
rules: [data.clause-required]
since: "3.0"
tags: [diagnostics]
sources:
  fortran: [empty-enter-data.F90]
  c: [empty-enter-data.c]
checks:
  - {rejected: true}
