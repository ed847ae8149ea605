# After https://github.com/llvm/llvm-project/pull/175184
title: A section of an array may be private or firstprivate
guards: >
  Only the section needs storage, and it keeps the array's subscripts. A compiler that indexes the copy from its start
  reads and writes beside it.
rules: [compute.private, compute.firstprivate]
since: "2.7"
tags: [compute, private, sections]
sources:
  fortran: [private-section.F90]
variants:
  private: {}
  firstprivate: {defines: {FROM_HOST: 1}}
