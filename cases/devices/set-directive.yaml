title: The set directive chooses the device, unless its if is false
guards: >
  Ranks pick their device this way with no call that a host build would lack. The data that follows must go
  to that device alone.
rules: [device.set]
since: "2.5"
tags: [devices]
sources:
  fortran: [set-directive.F90]
requires: [separate_memory, two_devices]
variants:
  directive: {}
  if: {since: "3.0", defines: {CONDITION: 1}}
