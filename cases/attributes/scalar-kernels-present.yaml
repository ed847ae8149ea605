title: kernels uses a scalar that is already present
guards: >
  Its implied clause is copy, which finds present data. It must not try to map it anew.
rules: [implicit.scalar.kernels-copy, data.copy.present-no-transfer]
since: "2.5"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000}
  scalars:
    x: {value: 3}
  steps:
    - enter_data: {copyin: [x]}
    - kernels: {copy: [a], do: [x += 4, a += x]}
    - exit_data: {copyout: [x]}
