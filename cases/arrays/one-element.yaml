# After https://github.com/llvm/llvm-project/pull/70065
title: An array element in a data clause moves that element alone
guards: >
  It is the section of length one. flang crashed on it, and other compilers have taken the subscript for an upper
  bound.
rules: [data.section.bounds]
since: "2.7"
tags: [data, sections]
sources:
  fortran: [one-element.f90]
