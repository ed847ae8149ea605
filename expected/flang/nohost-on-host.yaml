title: A call of a nohost routine from host code is accepted
class: doubtful
rule: routine.bind-nohost
versions: "24"
reason: >
  The host has no version of it. Restrictions bind the program, so a compiler need not report this. A later
  stage than lowering may yet do so.
programs:
  - id: reject/nohost-on-host/fortran
    causes: [{kind: accepted}]
