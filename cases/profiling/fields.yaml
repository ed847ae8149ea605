title: An event names its construct and its queue
guards: >
  Tools group events by these fields. The launch must carry the queue that the program gave.
rules: [prof.fields]
since: "2.5"
tags: [profiling]
sources:
  fortran: [tool.c, tool-module.f90, fields.f90]
  c: [fields.c]
requires: [separate_memory]
