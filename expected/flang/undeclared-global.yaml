title: A routine may use a global that has no declare
class: doubtful
rule: routine.restrictions
versions: "24"
reason: >
  The device has no such variable. Restrictions bind the program, so a compiler need not report this. A later
  stage than lowering may yet do so.
programs:
  - id: reject/undeclared-global/fortran
    causes: [{kind: accepted}]
