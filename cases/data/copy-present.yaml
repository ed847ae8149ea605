title: copy on a compute construct moves nothing for present data
guards: >
  Library code puts copy on its kernels to be safe. Under a caller's enter data that must cost
  nothing.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [data.copy.present-no-transfer]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {copy: [a], do: a += 1}
    - kernels: {copy: [a], do: a += 1}
    - exit_data: {copyout: [a]}
