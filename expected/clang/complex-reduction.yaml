title: A reduction of a complex variable is refused
class: refuses_valid_code
rule: compute.reduction.operators
versions: "24"
reason: >
  Section 2.5.15 names `float _Complex` and `double _Complex` among the types that must be supported. clang
  says that they are not scalars.
programs:
  - id: reductions/complex-after-integer/c/double
    causes: [{check: build, message: 'invalid type ''_Complex'}]
  - id: reductions/complex-after-integer/c/single
    causes: [{check: build, message: 'invalid type ''_Complex'}]
  - id: reductions/complex/c/double
    causes: [{check: build, message: 'invalid type ''_Complex'}]
  - id: reductions/complex/c/single
    causes: [{check: build, message: 'invalid type ''_Complex'}]
signatures:
  - failures: [build_failure]
    message: 'invalid type ''_Complex'
    source: ['reduction']
scenarios:
  - meets: 'reduction: .*complex'
    causes: [{check: build, message: "invalid type '_Complex"}]
