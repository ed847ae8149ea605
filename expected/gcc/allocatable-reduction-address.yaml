title: A reduction of a local allocatable scalar reduces its address
class: silently_wrong
rule: compute.reduction.result
versions: ">=11, <=17"
reason: >
  An allocatable counts as an aggregate, and those came to reductions with OpenACC 2.7, so GCC may refuse this
  one. It accepts it, and applies the operator to the pointer in place of the value. Up to 13 the kernel faults,
  and from 14 to 16 the result is wrong. The trunk's compiler crashes on it, and with a real or an integer so does the device
  compiler of 12 and 16.
workaround:
  text: Reduce into a variable that is not allocatable.
  program: reductions/logical-allocatable/fortran
  replace:
    'logical, allocatable ::': 'logical ::'
    'allocate(all_positive, source=.true.)': 'all_positive = .true.'
    'allocate(any_last, any_beyond, source=.false.)': 'any_last = .false.; any_beyond = .false.'
programs:
  - id: reductions/logical-allocatable/fortran
    causes: [{kind: wrong_value}, {check: exit, message: 'libgomp: cu\w+ error'}]
    versions: "<=16"
  - id: reductions/logical-allocatable/fortran
    causes: [{check: build, message: internal compiler error}]
    versions: ">=17"
