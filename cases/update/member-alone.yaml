title: update moves a member's target whose struct is absent
guards: >
  Only the target is named, and it is present, so the pointer needs no device copy. In Fortran the name may cover
  the descriptor too, so the outcome there is only recorded.
rules: [update.transfer]
since: "2.6"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  structs:
    s:
      p: {len: 1000, storage: pointer, target: a}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], do: a += 1}
    - update: {self: [s.p]}
    - update: {device: [s.p]}
    - exit_data: {delete: [a]}
