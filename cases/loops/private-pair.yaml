title: A vector loop may have a short private array that starts the same in every iteration
guards: >
  The optimiser keeps the array's start in one register outside the loops, and each lane must then get a copy of that.
rules: [loop.private]
since: "2.0"
tags: [loops, computation, fuzz]
sources:
  c: [private-pair.c]
variants:
  two: {defines: {SIDES: 2}}
  five: {defines: {SIDES: 5}}
