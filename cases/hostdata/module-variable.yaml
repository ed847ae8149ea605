# After https://github.com/llvm/llvm-project/pull/194588
title: use_device takes a variable of the module that holds the procedure
guards: >
  The procedure names the variable only inside host_data. flang then lost the variable that the name stands for.
rules: [hostdata.address]
since: "2.0"
tags: [interop, globals]
sources:
  fortran: [module-variable.f90]
