# After https://github.com/v1kko/OpenACC_behaviour/blob/HEAD/docs/acc_is_present_scalar.md
title: In Fortran, acc_is_present takes a scalar
guards: >
  Its argument is any variable. nvfortran's interface took arrays only, and refused the call.
rules: [api.is-present]
since: "2.0"
tags: [api]
sources:
  fortran: [is-present-scalar.f90]
requires: [separate_memory]
