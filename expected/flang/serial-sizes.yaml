title: num_gangs on serial is accepted
class: doubtful
rule: compute.serial.single
versions: "24"
reason: >
  The construct does not take the clause. Restrictions bind the program, so a compiler need not report this. A
  later stage than lowering may yet do so.
programs:
  - id: reject/serial-sizes/fortran
    causes: [{kind: accepted}]
