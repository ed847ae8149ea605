title: firstprivate takes the device copy of a present variable
rule: compute.firstprivate
versions: ">=11, <=16"
reason: >
  A private copy starts from the host value. Where the variable is also present, libgomp uses the
  device copy, which is older.
programs:
  - id: attributes/scalar-firstprivate/*
    causes: [{kind: wrong_value, variable: a}]
  - id: compute/firstprivate-array/fortran
    causes: [{label: the host values}]
scenarios:
  - meets: '(parallel|serial) implicit: scalar whole, (dynamic|structured)'
    causes: [{check: values}]
