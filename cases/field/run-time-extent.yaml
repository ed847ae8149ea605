title: Writes through an explicit-shape dummy of run-time extent arrive
guards: >
  With Cray 19 and 21 they vanished, while the assumed-shape form worked. Both forms must give the
  values, with a like launch.
insensitive: The implicit clause finds the same data. The case is about the form of the argument.
rules: [data.present.counts]
since: "2.0"
tags: [field]
scenario:
  arrays:
    a: {shape: [100, 40]}
  procedures:
    sized:
      args: {x: {shape: [100, 40], form: adjustable}}
      steps:
        - parallel: {name: explicit, present: [x], do: x += 1}
    shaped:
      args: {x: {shape: [100, 40], form: assumed_shape}}
      steps:
        - parallel: {name: assumed, present: [x], do: x += 1}
  steps:
    - enter_data: {copyin: [a]}
    - call: {procedure: sized, args: [a]}
    - call: {procedure: shaped, args: [a]}
    - exit_data: {copyout: [a]}
checks:
  - {measure: threads, in: explicit, relative_to: {in: assumed}, at_least: 0.25, level: quality}
variants:
  plain: {languages: [fortran]}
