title: create keeps the values of present data
guards: >
  create on present data only counts. A fresh allocation would hide the uploaded values.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [data.create]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - data:
        create: [a]
        steps:
          - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a]}
