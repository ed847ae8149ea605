title: acc_memcpy_d2d copies between two devices and leaves the host alone
guards: >
  It takes host addresses and finds both copies. The host array must keep its values.
rules: [api.memcpy-d2d]
since: "3.0"
tags: [devices, api]
sources:
  fortran: [copy-between.f90]
  c: [copy-between.c]
requires: [separate_memory, two_devices]
