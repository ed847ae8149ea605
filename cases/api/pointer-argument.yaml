title: The data routines act on the target of a Fortran pointer
guards: >
  The array is mapped by a directive and named through a pointer. A binding that passes a temporary
  copy finds nothing.
rules: [api.update]
since: "2.0"
tags: [api, fuzz]
scenario:
  arrays:
    a: {len: 1000, storage: pointer}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], do: a += 1}
    - acc_update_self: {data: a}
    - exit_data: {delete: [a]}
variants:
  plain: {languages: [fortran]}
