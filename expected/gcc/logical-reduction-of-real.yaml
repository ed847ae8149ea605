title: A logical reduction of a real variable crashes the compiler
class: crash
rule: compute.reduction.operators
versions: ">=11, <=16"
reason: >
  In C, && and || take real operands, so their reductions must too. The device compiler crashes when it
  expands the code that combines the shares.
workaround:
  text: Reduce into an int.
  program: reductions/logical/c/real
  replace:
    'T every': 'int every'
programs:
  - id: reductions/logical/c/real
    causes: [{check: build, message: internal compiler error}]
scenarios:
  - meets: 'reduction:.* (and|or) real'
    causes: [{check: build, message: internal compiler error}]
