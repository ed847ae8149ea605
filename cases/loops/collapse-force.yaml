title: "collapse(force:) allows code between the loops"
guards: >
  That code may run more often than written. The inner body must still run once.
rules: [loop.collapse.force]
since: "3.3"
tags: [loops, computation]
sources:
  fortran: [collapse-force.f90]
  c: [collapse-force.c]
