# After https://github.com/llvm/llvm-project/pull/68261
# After https://github.com/llvm/llvm-project/pull/175184
title: An array that has a descriptor is reduced, whole or in part
guards: >
  The size of each private copy comes from the descriptor or from the section. What lies outside a section must keep
  its value.
rules: [compute.reduction.result]
since: "2.7"
tags: [reductions, computation]
sources:
  fortran: [descriptor-array.F90]
variants:
  dummy-section: {}
  allocatable: {defines: {ALLOCATABLE: 1}}
