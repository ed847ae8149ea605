title: firstprivate takes the device copy of a present variable
rule: compute.firstprivate
versions: ">=11, <=16"
reason: >
  A private copy starts from the host value. Where the variable is also present, libgomp uses the
  device copy, which is older.
programs:
  - id: attributes/scalar-firstprivate/*
    symptoms: ['^values: wrong: a ']
  - id: compute/firstprivate-array/fortran
    symptoms: ['^values: wrong: the host values']
scenarios:
  - meets: '(parallel|serial) implicit: scalar whole, (dynamic|structured)'
    symptom: '^values'
