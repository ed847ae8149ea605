title: bind sends device calls to another function
guards: >
  The host keeps the original. Each side must get its own.
rules: [routine.bind-nohost]
since: "2.0"
tags: [routines]
sources:
  fortran: [bind.f90]
  c: [bind.c]
requires: [device]
