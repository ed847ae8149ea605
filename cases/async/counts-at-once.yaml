title: An async enter or exit changes presence at once
guards: >
  The copy may lag, but the table may not. The next directive is checked on the host.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [count.async.immediate]
since: "2.5"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a], async: 1}
    - acc_is_present: {data: a}
    - parallel: {present: [a], async: 1, do: a += 1}
    - exit_data: {copyout: [a], async: 1}
    - acc_is_present: {data: a}
    - wait: {}
