title: default(present) moves nothing, and still passes scalars
guards: >
  The clause turns arrays into present. Scalars stay firstprivate.
insensitive: All its data is present, so the implicit copy does the same. default-present-absent tells them apart.
rules: [implicit.default-present]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  scalars:
    x: {value: 3}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {default: present, do: a += x}
    - exit_data: {copyout: [a]}
