title: attach and detach do nothing when the struct is absent
guards: >
  There is no device pointer to change. Generic set-up and clean-up code must get through.
rules: [attach.absent.no-op, detach.count]
since: "2.6"
tags: [data, structs, fuzz]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  structs:
    s:
      p: {len: 1000, storage: pointer, target: a}
  steps:
    - enter_data: {copyin: [a]}
    - enter_data: {attach: [s.p]}
    - exit_data: {detach: [s.p]}
    - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a]}
