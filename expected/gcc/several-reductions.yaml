title: A loop with reductions of several variables faults or miscounts on an H100
class: crash
rule: compute.reduction.result
versions: "11"
reason: >
  After lane 0 has merged one result, GCC 11's PTX votes and traps unless all lanes are back together.
  An H100 need not rejoin them there; GCC 12 uses shfl.sync, which waits. The virtual GPU always
  rejoins them, so the programs pass on it. The wrong sums over workers are put down to the same cause.
workaround:
  text: Use GCC 12 or later, whose recorded runs pass these programs.
programs:
  - id: reductions/operators/*
    intermittent: true
    causes: [{message: unspecified launch failure}]
  - id: reductions/original-value/c/*
    intermittent: true
    causes: [{message: unspecified launch failure}]
  - id: reductions/types/fortran
    intermittent: true
    causes: [{label: integers}, {label: real and complex}, {message: unspecified launch failure}]
