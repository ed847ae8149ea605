# After https://github.com/stfc/PSyclone/issues/1443
# After https://github.com/stfc/PSyclone/issues/1596
# After https://github.com/stfc/PSyclone/issues/2854
title: kernels may compare and assign strings that no clause names
guards: >
  Tools put kernels around whole blocks, with the tests of options and the strings in them. nvfortran crashed on a
  string of assumed or deferred length there.
rules: [implicit.fortran.aggregates]
since: "2.0"
tags: [modern-fortran, character, kernels]
sources:
  fortran: [character-in-kernels.F90]
variants:
  compare: {}
  assign: {defines: {ASSIGN: 1}}
