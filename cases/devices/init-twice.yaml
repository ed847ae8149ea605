title: Starting a running device again changes nothing
guards: >
  Libraries call acc_init without knowing whether the program has. Mapped data must survive.
rules: [device.init]
since: "3.2"
tags: [devices]
sources:
  fortran: [init-twice.f90]
  c: [init-twice.c]
requires: [separate_memory]
