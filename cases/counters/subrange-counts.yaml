title: A subrange uses the counters of the section around it
guards: >
  Entering a part of present data allocates and uploads nothing. It must still keep the whole alive
  until its own exit.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [count.subrange]
since: "2.5"
tags: [data]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - enter_data: {copyin: [a]}
    - enter_data: {copyin: [a(1000..2000)]}
    - parallel: {present: [a], do: a += 1}
    - exit_data: {copyout: [a(1000..2000)]}
    - acc_is_present: {data: a}
    - exit_data: {copyout: [a]}
