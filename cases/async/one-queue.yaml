title: Work on one queue runs in the order of issue
guards: >
  Upload, kernels and download depend on each other, and only the queue orders them. A runtime that
  spreads them over streams must tie those together.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.same-queue.ordered, async.transfers-queued]
since: "2.0"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a], async: 1}
    - parallel: {present: [a], async: 1, do: a += 1}
    - parallel: {present: [a], async: 1, do: a = 2*a}
    - exit_data: {copyout: [a], async: 1}
    - wait: {queues: [1]}
