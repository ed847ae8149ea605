# After https://github.com/amrvac/AGILE/pull/122
title: A seq routine may take a string
guards: >
  Codes pass messages and the names of options in this way. Cray's compiler refused any character variable in a
  routine.
rules: [routine.level.exactly-one]
since: "2.0"
tags: [routines, character]
sources:
  fortran: [character-argument.f90]
insensitive: Without its directive a routine is seq all the same, or the program does not build.
