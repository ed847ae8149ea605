title: update moves a global that is in declare create
guards: >
  Such a global is always present, so update is the only way to exchange its values. If update
  passes it over, the program computes on stale data and still exits with status 0.
rules: [update.transfer, declare.global]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [global-update.f90]
  c: [global-update.c]
checks:
  - {measure: upload_bytes, in: send, equals: 16384}
  - {measure: download_bytes, in: fetch, equals: 16384}
