title: A scalar with no clause on parallel comes from the host
guards: >
  The scalar is present with an older value. The kernel must use the host's.
rules: [implicit.scalar.firstprivate]
since: "2.0"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  scalars:
    x: {value: 3}
  steps:
    - enter_data: {copyin: [x]}
    - host: x = 9
    - parallel: {copy: [a], do: a += x}
    - exit_data: {delete: [x]}
