title: The bind clause is rejected
rule: routine.bind-nohost
versions: ">=11, <=16"
reason: >
  It came with OpenACC 2.0. GCC does not parse it.
programs:
  - id: routines/bind/c
    causes: [{check: build, message: 'expected .*clause'}]
