title: exit data cannot release what a region holds
guards: >
  The dynamic counter is zero inside the region, so the directive does nothing. With one shared
  counter the array would vanish under the kernel.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [count.independent, count.zero.no-op]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - data:
        copy: [a]
        steps:
          - parallel: {present: [a], do: a += 1}
          - exit_data: {copyout: [a]}
          - acc_is_present: {data: a}
          - parallel: {present: [a], do: a += 1}
