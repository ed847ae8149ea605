# After https://github.com/amrvac/AGILE/pull/126
title: Private variables of two modules stay apart when they have the same name
guards: >
  Fortran makes them two variables, so each needs its own device copy. Cray's compiler gave them one.
rules: [declare.global]
since: "2.0"
tags: [data, globals]
sources:
  fortran: [same-name.f90]
