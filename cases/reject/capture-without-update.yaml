# After https://github.com/llvm/llvm-project/pull/149579
title: An atomic capture of two reads is refused
guards: >
  No form of capture matches it. flang accepted it, and made code that was not atomic.
rules: [atomic.forms]
since: "2.0"
tags: [diagnostics, atomics]
sources:
  fortran: [capture-without-update.F90]
insensitive: What must be refused is a statement, not a clause.
checks:
  - {rejected: true}
