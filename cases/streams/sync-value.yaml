title: async(acc_async_sync) stays on the synchronous stream
guards: >
  Applications pass acc_async_sync in a variable to switch asynchrony off. A runtime that takes it
  for a queue number opens a stream and lets the host run ahead.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [async.argument]
tags: [async]
requires: [separate_memory]
sources:
  fortran: [sync-value.f90]
  c: [sync-value.c]
checks:
  - {measure: streams, at_most: 1, level: quality}
  - {order: {first: fetch, host: fetch}}
