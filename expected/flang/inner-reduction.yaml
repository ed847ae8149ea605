title: A scalar that only an inner loop reduces is accepted with no clause on the construct
class: doubtful
rule: implicit.reduction.inner-scalar
versions: "24"
reason: >
  It is then firstprivate, and the sum is lost. Restrictions bind the program, so a compiler need not report
  this. A later stage than lowering may yet do so.
programs:
  - id: reject/inner-reduction/fortran
    causes: [{kind: accepted}]
