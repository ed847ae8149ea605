# After https://github.com/sbryngelson/compiler-bugs/tree/main/cce/promote-alloca-dropped-store
title: A store to a short private array may have a subscript that is known only at run time
guards: >
  Cray's compiler kept such an array in registers and dropped the store. It took a lower bound of 1, and constant
  subscripts everywhere else.
rules: [loop.private]
since: "1.0"
tags: [loops, private, computation]
sources:
  fortran: [private-subscript.f90]
