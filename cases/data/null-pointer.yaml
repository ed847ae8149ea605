title: A null pointer in a data clause does nothing
guards: >
  Optional arrays are often left unallocated. The clause must not fault, and its neighbours must
  still move.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [data.null-pointer]
since: "3.2"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
    p: {len: 1500, storage: allocatable, unallocated: true}
  steps:
    - enter_data: {copyin: [p, a]}
    - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [p, a]}
