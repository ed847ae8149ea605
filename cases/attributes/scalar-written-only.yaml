title: A scalar that serial only writes needs no value from the host
guards: >
  It is firstprivate and its first value is never read. The construct must still run, whatever else
  is mapped.
rules: [implicit.scalar.firstprivate]
since: "2.6"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 3300, storage: allocatable}
  scalars:
    x: {}
  steps:
    - enter_data: {copyin: [a]}
    - serial: {do: x = 3}
    - exit_data: {delete: [a]}
