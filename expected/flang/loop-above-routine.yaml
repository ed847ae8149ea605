title: A gang loop in a vector routine is accepted
class: doubtful
rule: routine.level.nesting
versions: "24"
reason: >
  A routine may use only the levels that its directive names and those below. Restrictions bind the program,
  so a compiler need not report this. A later stage than lowering may yet do so.
programs:
  - id: reject/loop-above-routine/fortran
    causes: [{kind: accepted}]
