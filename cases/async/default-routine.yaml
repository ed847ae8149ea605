title: acc_set_default_async redirects a bare async
guards: >
  The program then waits for that queue by number. The work must be on it.
rules: [async.default-queue]
since: "2.5"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - acc_set_default_async: {queue: 4}
    - parallel: {present: [a], async: default, do: a += 1}
    - exit_data: {copyout: [a], async: default}
    - wait: {queues: [4]}
