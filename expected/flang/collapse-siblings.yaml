title: collapse with force is accepted on a loop that holds two loops
class: doubtful
rule: loop.collapse.force
versions: "24"
reason: >
  The associated loops must form one nest. Restrictions bind the program, so a compiler need not report this.
  A later stage than lowering may yet do so.
programs:
  - id: reject/collapse-siblings/fortran
    causes: [{kind: accepted}]
