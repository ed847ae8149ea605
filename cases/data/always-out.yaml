title: always downloads before the last release
guards: >
  The array stays mapped. Its values must reach the host all the same.
rules: [v34.always.out, v34.modifier-lists]
since: "3.4"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {copy: [alwaysout a], do: a += 1}
    - exit_data: {delete: [a]}
