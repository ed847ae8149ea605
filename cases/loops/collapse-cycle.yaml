# After https://github.com/llvm/llvm-project/pull/196174
title: An iteration of a collapsed nest may end early with cycle
guards: >
  The jump goes to the end of the inner loop, which collapse has merged with the outer one. flang crashed on it.
rules: [loop.collapse]
since: "1.0"
tags: [loops, computation]
sources:
  fortran: [collapse-cycle.f90]
insensitive: Without collapse the inner loop runs in sequence, and gives the same values.
