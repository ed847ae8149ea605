title: Two queues each keep their own order
guards: >
  Nothing orders one against the other, so they may share a stream. Neither may lose or repeat a
  copy.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.other-queue.unordered]
since: "2.0"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1500}
  steps:
    - enter_data: {copyin: [a], async: 1}
    - enter_data: {copyin: [b], async: 2}
    - parallel: {present: [a], async: 1, do: a += 1}
    - parallel: {present: [b], async: 2, do: b += 1}
    - exit_data: {copyout: [b], async: 2}
    - exit_data: {copyout: [a], async: 1}
    - wait: {}
