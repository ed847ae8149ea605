title: The targets of two members may be entered one after the other, without their struct
guards: >
  With the struct absent, each clause names only an array, and a runtime that took the first must take the second.
  In Fortran the name may cover the descriptor too, so the outcome there is only recorded.
rules: [attach.absent.no-op]
since: "2.6"
tags: [data, fuzz]
scenario:
  structs:
    s:
      p: {len: 1000, storage: pointer}
      q: {len: 1000, storage: pointer}
  steps:
    - enter_data: {copyin: [s.p]}
    - enter_data: {copyin: [s.q]}
    - exit_data: {copyout: [s.q]}
    - exit_data: {copyout: [s.p]}
