title: Entering a member's target does not keep its struct on the device
guards: >
  The directive names only the target. The struct is held by its region alone, and must go when that ends.
rules: [count.dynamic, attach.by-data-clause]
since: "2.6"
tags: [data, fuzz]
scenario:
  structs:
    s:
      own: {len: 1000}
      p: {len: 1000, storage: pointer}
  steps:
    - data:
        create: [s]
        steps:
          - enter_data: {copyin: [s.p]}
    - kernels: {do: s.own = 1}
