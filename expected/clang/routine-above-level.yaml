title: A call of a gang routine from a vector loop is accepted
class: doubtful
rule: routine.level.nesting
versions: "24"
reason: >
  The lanes are already partitioned. Restrictions bind the program, so a compiler need not report this. A
  later stage than lowering may yet do so.
programs:
  - id: reject/routine-above-level/c
    causes: [{kind: accepted}]
