title: A routine's vector loop sees what the routine has just stored in an argument
guards: >
  The argument is the gang's own copy of a scalar, and one lane changes it. Lanes that got the caller's
  stack before the call must not go on reading the old value.
rules: [routine.level.nesting, compute.firstprivate]
since: "2.0"
tags: [routines, fuzz]
# So that the routine is not inlined.
flags: [-O0]
sources:
  fortran: [changed-argument.F90]
  c: [changed-argument.c]
variants:
  by-caller: {}
  by-routine: {defines: {BY_ROUTINE: 1}}
