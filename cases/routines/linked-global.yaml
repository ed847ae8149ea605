title: A routine reads a linked global through the mapping of the moment
guards: >
  link reserves only a reference. It must follow the array when that is mapped again.
rules: [declare.link, routine.restrictions]
since: "2.0"
tags: [routines]
sources:
  fortran: [linked-global.f90]
  c: [linked-global.c]
