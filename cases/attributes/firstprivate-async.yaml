title: firstprivate takes its value when the construct is reached
guards: >
  The host changes the scalar while the kernel is still queued. Reading it late gives the wrong
  value.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [compute.firstprivate]
since: "2.0"
tags: [data, async]
scenario:
  arrays:
    a: {len: 1000}
  scalars:
    x: {value: 3}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], firstprivate: [x], async: 1, do: a += x}
    - host: x = 50
    - wait: {}
    - exit_data: {copyout: [a]}
