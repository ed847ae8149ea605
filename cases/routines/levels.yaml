title: A gang routine calls a vector routine, which calls a seq one
guards: >
  Each level must be partitioned in the routine that owns it. Otherwise iterations repeat or go
  missing.
insensitive: Any schedule must give the same values, so none may be demanded.
rules: [routine.level.nesting, routine.level.exactly-one]
since: "2.0"
tags: [routines]
sources:
  fortran: [levels.f90]
  c: [levels.c]
