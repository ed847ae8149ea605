title: async on a data construct queues its entry and exit
guards: >
  The kernel inside shares the queue. The download must follow it.
rules: [async.data-construct]
since: "3.2"
tags: [async]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - data:
        copy: [a]
        async: 1
        steps:
          - parallel: {present: [a], async: 1, do: a += 1}
    - wait: {}
