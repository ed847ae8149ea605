title: A logical reduction of a real variable crashes the compiler
class: crash
rule: compute.reduction.operators
versions: ">=11, <=17"
reason: >
  In C, && and || give an int, so section 2.5.15 lets a compiler refuse their reduction of a real variable. It may
  not crash, as the device compiler does when it expands the code that combines the shares.
workaround:
  text: Reduce into an int.
  program: reductions/logical/c/real
  replace:
    'T every': 'int every'
programs:
  - id: reductions/logical/c/real
    causes: [{check: build, message: 'in expand_expr_real_2'}]
scenarios:
  - meets: 'reduction:.* (and|or) real'
    causes: [{check: build, message: internal compiler error}]
signatures:
  - failures: [build_failure]
    lookalike: true
    source: ['reduction\s*\(\s*(&&|\|\|)', 'float|double']
