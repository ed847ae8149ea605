# After https://github.com/amrvac/AGILE/pull/46
title: A procedure that the host calls through an abstract interface finds present data
guards: >
  Codes pick their physics through procedure pointers. With Cray's compiler an abstract interface made the runtime
  miss data on the device.
rules: [data.present.counts]
since: "2.0"
tags: [modern-fortran, procedures]
sources:
  fortran: [abstract-interface.f90]
