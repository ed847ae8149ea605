title: zero on copyin is refused
guards: >
  Each clause takes only some modifiers. Clearing what is about to be uploaded makes no sense.
rules: [v34.modifier-lists]
since: "3.4"
tags: [diagnostics]
sources:
  fortran: [wrong-modifier.F90]
  c: [wrong-modifier.c]
checks:
  - {rejected: true}
