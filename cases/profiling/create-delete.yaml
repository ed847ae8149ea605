title: The start and the end of a mapping are reported once each
guards: >
  The second enter data only counts. Reporting it would make a tool see two arrays.
rules: [prof.create-delete]
since: "2.5"
tags: [profiling]
sources:
  fortran: [tool.c, tool-module.f90, create-delete.f90]
  c: [create-delete.c]
requires: [separate_memory]
