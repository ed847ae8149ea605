title: A reduction of a derived type is not yet implemented
class: missing_feature
rule: compute.reduction.result
versions: "24"
reason: >
  OpenACC 2.7 allows a composite variable. flang says that it cannot lower this yet.
programs:
  - id: reductions/aggregates/fortran/composite
    causes: [{check: build, message: 'not yet implemented: reduction with unsupported type'}]
