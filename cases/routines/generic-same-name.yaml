# After https://github.com/llvm/llvm-project/pull/211386
title: routine may name a procedure whose generic interface has the same name
guards: >
  A compiler that refuses every generic name refuses this too. The text does not say which of the two the name stands
  for, so a refusal is only a warning.
rules: [routine.level.exactly-one]
since: "2.0"
tags: [routines]
sources:
  fortran: [generic-same-name.f90]
builds: quality
insensitive: Without its directive a routine is seq all the same, or the program does not build.
