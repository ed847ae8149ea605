title: A device_resident allocatable gets device storage
guards: >
  A Cray release of 2022 allocated nothing, and the first kernel faulted. The array must hold values
  from one kernel to the next.
rules: [declare.device-resident, declare.allocatable.allocate]
since: "2.5"
tags: [field]
scenario:
  arrays:
    g: {len: 1000, scope: global, declare: device_resident, storage: allocatable}
    b: {len: 1000}
  steps:
    - allocate: g
    - parallel: {present: [g], do: g = 3*i}
    - parallel: {present: [g], copyout: [b], do: b = g}
    - deallocate: g
checks:
  - {measure: allocated_bytes, at_least: 8000, level: quality}
