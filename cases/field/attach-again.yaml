title: A second attach follows the pointer to its new target
guards: >
  Cray 19 only raised the count, so kernels went on writing the old array. The pointer must be aimed
  anew.
rules: [attach.repeat]
since: "2.6"
tags: [field]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  structs:
    s:
      p: {len: 1000, storage: pointer, target: a}
  steps:
    - enter_data: {copyin: [a, b, s]}
    - enter_data: {attach: [s.p]}
    - point: {pointer: s.p, at: b}
    - enter_data: {attach: [s.p]}
    - parallel: {present: [s], do: s.p += 1}
    - exit_data: {detach: [s.p]}
    - exit_data: {copyout: [a, b], delete: [s]}
