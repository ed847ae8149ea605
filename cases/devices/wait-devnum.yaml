title: wait with devnum finishes a queue of the named device
guards: >
  The host then reads the result. The current device is the only one here, so the long form must
  equal the short.
rules: [wait.devnum]
since: "3.0"
tags: [devices, async]
sources:
  fortran: [wait-devnum.f90]
  c: [wait-devnum.c]
requires: [device]
checks:
  - {order: {first: run, host: wait}}
