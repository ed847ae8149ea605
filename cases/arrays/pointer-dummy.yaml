title: A callee finds present data through its pointer argument
guards: >
  The pointer and its target are different data. The clause is about the target.
insensitive: The implicit clause finds the same data. The case is about the form of the argument.
rules: [data.present.counts, data.copy.present-no-transfer]
since: "2.0"
tags: [data, sections]
scenario:
  arrays:
    a: {shape: [40, 30], storage: pointer}
  procedures:
    work:
      args: {x: {shape: [40, 30], form: pointer}}
      steps:
        - parallel: {copy: [x], do: x += i}
  steps:
    - enter_data: {copyin: [a]}
    - call: {procedure: work, args: [a]}
    - call: {procedure: work, args: [a]}
    - exit_data: {copyout: [a]}
variants:
  plain: {languages: [fortran]}
