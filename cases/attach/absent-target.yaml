title: attach does nothing when the target is absent
guards: >
  Generic set-up code attaches every member. Those that were not mapped must be passed over in
  silence.
rules: [attach.absent.no-op]
since: "2.6"
tags: [data, structs]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  structs:
    s:
      p: {len: 1000, storage: pointer, target: a}
  steps:
    - enter_data: {copyin: [s]}
    - enter_data: {attach: [s.p]}
    - acc_is_present: {data: a}
    - exit_data: {copyout: [s]}
