title: bind with a string sends device calls to the function of exactly that name
guards: >
  This is how Fortran reaches a device function that is written in C. The string must not get the
  underscore or module prefix of a Fortran name.
rules: [routine.bind-nohost]
since: "2.0"
tags: [routines]
requires: [device]
sources:
  fortran: [bind-string-device.c, bind-string.f90]
