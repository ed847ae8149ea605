# After https://github.com/llvm/llvm-project/pull/69657
title: bind may name a procedure that is defined later
guards: >
  Fortran lets a module procedure use one that follows it. flang looked the name up too early, and refused it.
rules: [routine.bind-nohost]
since: "2.0"
tags: [routines]
sources:
  fortran: [bind-later.f90]
