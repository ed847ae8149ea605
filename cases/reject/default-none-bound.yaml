# After https://github.com/llvm/llvm-project/pull/149220
title: default(none) refuses a loop's bound that no clause names
guards: >
  The bound of a combined construct is read inside the region, and a scalar needs a clause like any other variable.
rules: [implicit.default-none]
since: "3.2"
tags: [diagnostics]
sources:
  fortran: [default-none-bound.F90]
checks:
  - {rejected: true}
