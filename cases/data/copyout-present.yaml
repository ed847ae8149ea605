title: copyout of present data waits for the last release
guards: >
  The inner clause only counts. A download there would change the host before the program asks.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [data.copyout.entry, data.copyout.exit]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {copyout: [a], do: a = 5}
    - exit_data: {delete: [a]}
