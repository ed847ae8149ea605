# After https://github.com/llvm/llvm-project/pull/189385
title: A go to out of a compute construct is refused
guards: >
  A compiler must find where the label is, so refusing return does not show that it refuses this.
rules: [compute.restrictions]
since: "1.0"
tags: [diagnostics]
sources:
  fortran: [goto-out.F90]
insensitive: What must be refused is a statement, not a clause.
checks:
  - {rejected: true}
