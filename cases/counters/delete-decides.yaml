title: A final delete discards what an earlier copyout asked for
guards: >
  Only the clause that makes the last release decides. A runtime that remembers earlier requests
  overwrites the host.
rules: [count.last-release-decides, data.delete]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a]}
    - exit_data: {delete: [a]}
    - acc_is_present: {data: a}
