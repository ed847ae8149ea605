title: update of absent data is an error
guards: >
  There is no copy to read. Going on leaves the host with stale values and no warning.
rules: [update.errors]
since: "2.0"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1500}
  steps:
    - enter_data: {copyin: [b]}
    - update: {self: [a]}
