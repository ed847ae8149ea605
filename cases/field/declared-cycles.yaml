title: deallocate unmaps a declare create allocatable
guards: >
  flang left it mapped, so memory grew and a later array at the same address seemed present.
  Allocations and frees must balance over the cycles.
rules: [declare.allocatable.deallocate, declare.allocatable.allocate]
since: "2.5"
tags: [field]
scenario:
  arrays:
    g: {len: 200000, scope: global, declare: create, storage: allocatable}
  steps:
    - repeat:
        times: 6
        steps:
          - allocate: g
          - update: {device: [g]}
          - parallel: {present: [g], do: g += 1}
          - update: {self: [g]}
          - deallocate: g
checks:
  - {measure: live_bytes, at_most: 4000000, level: quality}
