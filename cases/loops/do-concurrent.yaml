title: do concurrent in a parallel construct is an independent loop
guards: >
  With no directive on it, it must still be shared among the gangs. Otherwise each gang adds once
  more.
rules: [fortran.do-concurrent]
since: "3.1"
tags: [loops, computation]
sources:
  fortran: [do-concurrent.f90]
