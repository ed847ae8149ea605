title: capture gives a region its own copy, even where memory is shared
guards: >
  The host reuses an array while the device still needs its old values. With the modifier that must work
  in shared memory as it does in separate memory.
rules: [v34.capture]
since: "3.4"
tags: [data]
sources:
  fortran: [capture.f90]
requires: [device]
