title: The clauses of an async construct join its queue
guards: >
  The upload must precede the kernel, and the release must follow the download. Freeing at once is
  the usual mistake.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.transfers-queued]
since: "2.0"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1500}
  steps:
    - parallel: {copy: [a], async: 1, do: a += 1}
    - parallel: {copy: [b], async: 2, do: b += 2}
    - wait: {}
