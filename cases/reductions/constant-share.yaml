title: A vector reduction works when the compiler can tell each lane's share
guards: >
  In a loop with no iterations the lanes exchange a constant. An optimiser must
  not move that exchange out of the vector loop, to where one lane runs alone.
rules: [loop.reduction.timing]
since: "2.0"
tags: [reductions, computation, fuzz]
sources:
  fortran: [constant-share.F90]
  c: [constant-share.c]
variants:
  no-tracers: {defines: {TRACERS: 0}}
  some-tracers: {defines: {TRACERS: 5}}
