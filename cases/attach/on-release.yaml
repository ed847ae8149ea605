title: A struct is detached before its last release downloads it
guards: >
  The program never detaches. The host must get its own pointer back all the same.
rules: [detach.on-release]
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
    - enter_data: {copyin: [a, s]}
    - enter_data: {attach: [s.p]}
    - parallel: {present: [s], do: s.p += 1}
    - exit_data: {copyout: [s]}
    - exit_data: {copyout: [a]}
