title: collapse with force of a loop that holds two loops is refused
guards: >
  force allows statements between the loops, but no second loop. There is no one space of iterations to share
  out.
rules: [loop.collapse.force]
since: "3.3"
tags: [diagnostics]
sources:
  fortran: [collapse-siblings.F90]
checks:
  - {rejected: true}
