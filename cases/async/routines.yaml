title: The async data routines join their queue and change presence at once
guards: >
  They must order with kernels on that queue. The data is present as soon as the call returns.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [api.async.presence, api.update]
since: "2.5"
tags: [async, api]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - acc_copyin: {data: a, async: 1}
    - acc_is_present: {data: a}
    - parallel: {present: [a], async: 1, do: a += 1}
    - acc_update_self: {data: a, async: 1}
    - parallel: {present: [a], async: 1, do: a += 1}
    - acc_copyout: {data: a, async: 1}
    - acc_is_present: {data: a}
    - acc_wait: {queue: 1}
