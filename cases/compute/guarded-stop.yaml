# After https://github.com/llvm/llvm-project/issues/61281
title: A compute construct may hold a stop that is never reached
guards: >
  Codes guard against bad input in this way, and flang could not lower it. The text does not say that a device can
  stop a program, so a refusal is only a warning.
rules: [compute.parallel.redundant]
since: "1.0"
tags: [compute]
sources:
  fortran: [guarded-stop.f90]
builds: quality
