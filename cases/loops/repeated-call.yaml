title: The bound of a loop may call a function twice with the same argument
guards: >
  A compiler that evaluates such a call once, in a block of its own before the loop, parts the loop from its
  directive.
insensitive: Any schedule must give the same values, so none may be demanded.
rules: [loop.partition]
since: "2.0"
tags: [loops, computation, fuzz]
sources:
  fortran: [repeated-call.F90]
  c: [repeated-call.c]
variants:
  twice: {defines: {SECOND: abs(order)}}
  once: {defines: {SECOND: 4}}
