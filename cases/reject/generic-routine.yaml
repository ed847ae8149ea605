# After https://github.com/llvm/llvm-project/pull/211269
title: A generic name in a routine directive is refused
guards: >
  The directive names one subroutine or function. Accepting a generic name leaves open which procedures are built for
  the device.
rules: [routine.level.exactly-one]
since: "2.0"
tags: [diagnostics]
sources:
  fortran: [generic-routine.F90]
checks:
  - {rejected: true}
