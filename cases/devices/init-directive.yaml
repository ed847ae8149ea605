title: The init directive starts the device, so that the first construct need not
guards: >
  Programs use it to keep start-up out of their timings. The device that it names must then be
  current, and usable.
rules: [device.init]
since: "2.5"
tags: [devices]
sources:
  fortran: [init-directive.f90]
requires: [two_devices]
