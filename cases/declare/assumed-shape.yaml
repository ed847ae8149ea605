title: declare takes an assumed-shape argument
guards: >
  Only assumed-size arrays are ruled out. The argument must move at the call and at the return.
rules: [declare.procedure, declare.restrictions]
since: "2.0"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000}
  procedures:
    work:
      args: {x: {len: 1000, form: assumed_shape}}
      declare: {copy: [x]}
      steps:
        - parallel: {do: x += 1}
  steps:
    - call: {procedure: work, args: [a]}
