# After https://github.com/llvm/llvm-project/pull/202409
title: allocate makes the device copy of an array that another file's module declares
guards: >
  The file that allocates learns of declare only through the module file. flang lost it there, and made no device
  copy.
rules: [declare.allocatable.allocate]
since: "2.5"
tags: [data, globals, allocation]
sources:
  fortran: [allocated-elsewhere-module.f90, allocated-elsewhere.f90]
requires: [separate_memory]
