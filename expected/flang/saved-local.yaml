title: A saved local in a routine is accepted
class: doubtful
rule: routine.restrictions
versions: "24"
reason: >
  All threads would share it. Restrictions bind the program, so a compiler need not report this. A later stage
  than lowering may yet do so.
programs:
  - id: reject/saved-local/fortran
    causes: [{kind: accepted}]
