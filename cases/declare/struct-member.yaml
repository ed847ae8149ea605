# After https://github.com/sbryngelson/compiler-bugs/tree/main/cce/archive/acc-declare-cce15
title: A routine writes the allocatable member of a declared module variable
guards: >
  The routine reaches the member through the global, and not through an argument. So entering the member must attach
  it in the copy that declare made.
rules: [declare.global, attach.by-data-clause]
since: "2.6"
tags: [data, derived-types, globals]
sources:
  fortran: [struct-member.f90]
