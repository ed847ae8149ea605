title: A callee finds present data through its assumed-shape argument
guards: >
  Its descriptor is a temporary of the call. Presence must go by the data, not by the descriptor.
insensitive: The implicit clause finds the same data. The case is about the form of the argument.
rules: [data.present.counts, data.copy.present-no-transfer]
since: "2.0"
tags: [data, sections]
scenario:
  arrays:
    a: {shape: [40, 30], storage: static}
  procedures:
    work:
      args: {x: {shape: [40, 30], form: assumed_shape}}
      steps:
        - parallel: {copy: [x], do: x += i}
  steps:
    - enter_data: {copyin: [a]}
    - call: {procedure: work, args: [a]}
    - call: {procedure: work, args: [a]}
    - exit_data: {copyout: [a]}
variants:
  plain: {languages: [fortran]}
