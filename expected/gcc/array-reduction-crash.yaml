title: A reduction of an array crashes the compiler
class: crash
rule: compute.reduction.result
versions: ">=11, <=17"
reason: >
  Arrays in reductions came with OpenACC 2.7, which GCC does not claim, so it may refuse this one. It
  must not crash.
workaround:
  text: Update the elements atomically.
  program: reductions/array/c
  replace:
    'reduction(+:bins)': 'copy(bins)'
    'i++) bins': "i++)\n#pragma acc atomic\nbins"
programs:
  - id: reductions/array/c
    causes: [{check: build, message: internal compiler error}]
  - id: reductions/aggregates/c/section
    causes: [{check: build, message: internal compiler error}]
  - id: reductions/aggregates/c/element
    causes: [{check: build, message: internal compiler error}]
scenarios:
  - meets: 'reduction:.* array'
    causes: [{check: build, message: internal compiler error}]
signatures:
  - failures: [build_failure]
    lookalike: true
    source: ['reduction\s*\([^:]+:\s*(\w+)', '(::|int|double|float) *\w+[(\[]|dimension']
