title: A reduction with minus is accepted
class: doubtful
rule: compute.reduction.operators
versions: "24"
reason: >
  OpenACC has no such operator, so the code is not portable. Restrictions bind the program, so a compiler need
  not report this. A later stage than lowering may yet do so.
programs:
  - id: reject/minus-reduction/fortran
    causes: [{kind: accepted}]
