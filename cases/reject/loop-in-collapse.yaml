# After https://github.com/llvm/llvm-project/pull/73166
title: A loop directive on a loop that is already collapsed is refused
guards: >
  The loop would belong to two directives with different clauses. flang crashed on it.
rules: [loop.collapse]
since: "2.0"
tags: [diagnostics]
sources:
  fortran: [loop-in-collapse.F90]
checks:
  - {rejected: true}
