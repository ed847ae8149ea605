title: zero clears the memory that it allocates
guards: >
  Fresh device memory often happens to be clear. The array is first given other values and released,
  so a pool hands them back.
rules: [data.zero]
since: "3.0"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - exit_data: {delete: [a]}
    - parallel: {copyout: [zero a], do: a += i}
