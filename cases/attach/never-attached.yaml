title: detach does nothing for a pointer that is not attached
guards: >
  Its count is zero. Clean-up code that detaches every member must get through.
rules: [detach.count]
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
    - enter_data: {copyin: [s]}
    - exit_data: {detach: [s.p]}
    - exit_data: {copyout: [s]}
