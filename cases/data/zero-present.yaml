title: zero leaves present data alone
guards: >
  The modifier applies to new memory only. Clearing here would destroy the caller's values.
rules: [data.zero]
since: "3.0"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - data:
        create: [zero a]
        steps:
          - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a]}
