title: Each transfer is reported with its bytes
guards: >
  This is how a tool shows data movement. The trace proves that the copies took place, and the events may report
  them in chunks.
rules: [prof.transfer]
since: "2.5"
tags: [profiling]
sources:
  fortran: [transfers-tool.c, tool-module.f90, transfers.f90]
  c: [transfers.c]
requires: [separate_memory]
checks:
  - {measure: upload_bytes, in: run, equals: 8000, rule: data.copy.absent}
