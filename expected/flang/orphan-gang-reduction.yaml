title: A gang reduction on an orphaned loop is accepted
class: doubtful
rule: loop.reduction.restrictions
versions: "24"
reason: >
  Gangs cannot combine their parts inside a routine. Restrictions bind the program, so a compiler need not
  report this. A later stage than lowering may yet do so.
programs:
  - id: reject/orphan-gang-reduction/fortran
    causes: [{kind: accepted}]
