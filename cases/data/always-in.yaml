title: always uploads present data
guards: >
  The modifier saves a separate update. The kernel must see the newer host values.
rules: [v34.always.in]
since: "3.4"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - host: a += 7
    - parallel: {copyin: [always a], copyout: [b], do: b = a}
    - exit_data: {delete: [a]}
