title: A bare async and acc_async_noval name the same queue
guards: >
  Both select the default queue. Work given to either must stay in order.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.argument]
since: "2.0"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a], async: default}
    - parallel: {present: [a], async: noval, do: a += 1}
    - exit_data: {copyout: [a], async: default}
    - wait: {}
