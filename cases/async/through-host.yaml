title: An upload follows a download of the same data on its queue
guards: >
  The second construct must send what the first brought back. Reading the host array too early loses
  the first result.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.same-queue.ordered, async.transfers-queued]
since: "2.0"
tags: [async, fuzz]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - parallel: {copy: [a], async: 1, do: a += 1}
    - parallel: {copy: [a], async: 1, do: a += 1}
    - wait: {}
