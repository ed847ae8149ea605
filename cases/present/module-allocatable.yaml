title: Allocating a declare create module array makes it present
guards: >
  This is the usual way for a Fortran application to keep global fields on the device. If allocate
  makes no device copy, the first update or present clause stops the program.
rules: [declare.allocatable.allocate, update.transfer]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [module-allocatable.f90]
checks:
  - {measure: upload_bytes, in: allocate, equals: 0}
  - {measure: upload_bytes, in: send, equals: 8192, rule: update.transfer}
