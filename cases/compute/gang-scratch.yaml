title: A gang's scratch array is shared by its workers and lanes, whichever directive makes it private
guards: >
  One vector loop fills the array and another reads it reversed. A compiler that looks for gang-private
  data on gang loops alone gives each lane a copy of its own.
rules: [compute.private, loop.private]
since: "2.5"
tags: [loops, computation, fuzz]
sources:
  fortran: [gang-scratch.F90]
  c: [gang-scratch.c]
variants:
  construct: {defines: {ON_CONSTRUCT: private(row), ON_GANGS: '', ON_STEPS: ''}}
  gang-loop: {defines: {ON_CONSTRUCT: '', ON_GANGS: private(row), ON_STEPS: ''}}
  seq-loop: {defines: {ON_CONSTRUCT: '', ON_GANGS: '', ON_STEPS: private(row)}}
