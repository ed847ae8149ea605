title: A range that spans two adjacent sections is an error
guards: >
  Every byte is mapped, but in two device blocks. A kernel could not address them as one.
rules: [data.partly-present]
since: "3.2"
tags: [data]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - acc_copyin: {data: a(0..1500)}
    - acc_copyin: {data: a(1500..3000)}
    - parallel: {copy: [a], do: a += 1}
