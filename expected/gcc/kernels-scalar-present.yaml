title: kernels stops the program when a scalar with no clause is present
class: crash
rule: implicit.scalar.kernels-copy
versions: ">=11, <=17"
reason: >
  The implied clause is copy, which only counts present data. GCC insists on a new mapping.
workaround:
  text: Name the scalar in a present clause.
  program: attributes/scalar-kernels-present/c
  replace:
    'kernels copy(a)': 'kernels copy(a) present(x)'
programs:
  - id: attributes/scalar-kernels-present/*
    causes: [{check: exit, step: 2-kernels, message: is already mapped}]
scenarios:
  - meets: 'kernels implicit: scalar whole, (dynamic|structured)'
    causes: [{message: already mapped}]
