title: An outermost vector loop is also shared among the gangs
guards: >
  Otherwise every gang runs all of it. The atomic count shows each repeat.
rules: [loop.gang.implied]
since: "3.1"
tags: [loops, computation]
sources:
  fortran: [gang-implied.f90]
  c: [gang-implied.c]
