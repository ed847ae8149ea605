title: set default_async redirects a bare async
guards: >
  Work with a bare async and work on the numbered queue are then one sequence. The wait names only
  the number.
rules: [async.default-queue]
since: "2.5"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - set: {default_async: 4}
    - parallel: {present: [a], async: default, do: a += 1}
    - exit_data: {copyout: [a], async: 4}
    - wait: {queues: [4]}
