title: firstprivate takes the device copy of a present variable
class: silently_wrong
rule: compute.firstprivate
decided_in: section 2.5.14, lines 1202 to 1204
versions: ">=11, <=17"
reason: >
  A private copy starts from the host value. Where the variable is also present, libgomp uses the
  device copy, which is older.
workaround:
  text: Update the device copy first.
  program: attributes/scalar-firstprivate/c
  replace:
    'x = 9;': "x = 9;\n#pragma acc update device(x)"
programs:
  - id: attributes/scalar-firstprivate/*
    causes: [{kind: wrong_value, variable: a}]
  - id: compute/firstprivate-array/fortran
    causes: [{label: the host values}]
scenarios:
  - meets: '(parallel|serial) implicit: scalar whole, (dynamic|structured)'
    causes: [{check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['firstprivate', 'acc (enter )?data']
