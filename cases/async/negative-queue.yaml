title: A negative queue number is recorded
guards: >
  One section calls it an error and another leaves it to the implementation. Only the steps before
  it are judged.
insensitive: It only records what the specification leaves open.
rules: [async.invalid]
since: "2.0"
tags: [async, open]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], async: -7, do: a += 1}
