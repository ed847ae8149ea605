# After https://github.com/llvm/llvm-project/pull/163972
# After https://github.com/llvm/llvm-project/pull/187613
title: A seq loop may be left early, by exit or by go to
guards: >
  Only a loop without seq needs a trip count that is known on entry. A search stops at its first hit, and the jump
  stays inside the compute construct.
rules: [loop.restrictions, loop.independence]
since: "3.1"
tags: [loops, computation]
sources:
  fortran: [leave-seq.F90]
insensitive: Without its directive the inner loop is sequential all the same.
variants:
  exit: {}
  go-to: {defines: {GO_TO: 1}}
