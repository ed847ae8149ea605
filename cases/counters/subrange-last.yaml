title: A subrange that makes the last release downloads at least itself
guards: >
  The named range must reach the host and the whole mapping must end. What else is downloaded is
  open.
insensitive: It is about the exit data clause of a subrange, and names present only in its rule.
rules: [count.subrange]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a(1000..2000)]}
    - acc_is_present: {data: a(0..1000)}
