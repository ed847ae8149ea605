# After https://github.com/llvm/llvm-project/pull/177177
title: An allocatable logical is reduced
guards: >
  The private copies must start from the operator's identity, which a compiler picks by the type behind the
  descriptor.
rules: [compute.reduction.operators]
since: "2.7"
tags: [reductions, computation]
sources:
  fortran: [logical-allocatable.f90]
