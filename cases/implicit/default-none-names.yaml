# After https://github.com/llvm/llvm-project/pull/189204
# After https://github.com/llvm/llvm-project/pull/204248
title: default(none) asks no clause for the name of a loop, and is satisfied by a section
guards: >
  A construct name is no variable, and a section in a clause stands for its array. flang refused both.
rules: [implicit.default-none]
since: "2.0"
tags: [data, sections]
sources:
  fortran: [default-none-names.f90]
insensitive: It is about a program that must be accepted, and one without the clause is accepted too.
