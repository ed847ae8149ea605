title: acc_copyout does nothing for data that only a region holds
guards: >
  The dynamic counter is zero. The routine may neither download nor release.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [api.copyout.absent]
since: "3.1"
tags: [api]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - data:
        copyin: [a]
        steps:
          - parallel: {present: [a], do: a += 1}
          - acc_copyout: {data: a}
          - acc_is_present: {data: a}
