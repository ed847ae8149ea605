title: acc_wait_any names a queue that has finished
guards: >
  It must skip the entries that are acc_async_sync. With nothing else in the list it gives -1.
rules: [api.wait-any]
since: "3.2"
tags: [api, async]
sources:
  fortran: [wait-any.f90]
  c: [wait-any.c]
