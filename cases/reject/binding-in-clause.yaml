# After https://github.com/llvm/llvm-project/pull/71444
title: A type-bound procedure in a data clause is refused
guards: >
  It is written like a member, but it is no data. flang crashed on it.
rules: [data.clause-required]
since: "2.6"
tags: [diagnostics]
sources:
  fortran: [binding-in-clause.F90]
checks:
  - {rejected: true}
