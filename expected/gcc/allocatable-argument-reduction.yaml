title: A reduction of an allocatable scalar argument crashes the compiler
class: crash
rule: compute.reduction.result
versions: ">=11, <=17"
reason: >
  An allocatable counts as an aggregate, and those came to reductions with OpenACC 2.7, so GCC may refuse this
  one. It must not crash. With a local allocatable, the host compiler gets through.
workaround:
  text: Leave allocatable off the argument.
  program: reductions/variables/fortran/allocatable
  replace:
    'real(8), DUMMY ::': 'real(8) ::'
programs:
  - id: reductions/variables/fortran/allocatable
    causes: [{check: build, message: 'in fold_convert_loc'}]
signatures:
  - failures: [build_failure]
    lookalike: true
    languages: [fortran]
    message: 'fold_convert_loc, at \S+$'
    source: ['reduction', 'allocatable']
