title: The compiler reports no implicit copy for a module's declare create array
guards: >
  Users read the compiler's notes to find hidden transfers. The ordinary array in the same loop
  should be listed, and the declared one should not.
unwitnessed: true
rules: [implicit.visible-clause]
tags: [field, feedback, nvhpc]
sources:
  fortran: [module-declare.f90]
requires: [separate_memory]
checks:
  - {feedback: {says: implicit_copy, variable: resident}, equals: 0, level: quality}
  - {feedback: {says: implicit_copy, variable: ordinary}, at_least: 1, level: quality}
