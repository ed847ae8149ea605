title: A run-time error calls the registered callback with its code
guards: >
  It is the only standard view of an error. The callback here ends the program with a status of its
  own.
rules: [error.callback]
since: "3.2"
tags: [general]
sources:
  fortran: [error-callback.f90, error-callback-tool.c]
  c: [error-callback.c]
requires: [separate_memory]
checks:
  - {exit: 42}
