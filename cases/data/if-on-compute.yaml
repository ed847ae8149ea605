title: A false if runs the region on the host
guards: >
  The loop must change the host array. The device copy keeps its values.
rules: [compute.if-self]
since: "1.0"
tags: [data]
requires: [host]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], if: false, do: a += 5}
    - parallel: {present: [a], copyout: [b], if: true, do: b = a}
    - exit_data: {delete: [a]}
