title: deviceptr on a Fortran data construct aborts in libgomp
class: crash
rule: data.deviceptr
versions: ">=11, <=17"
reason: >
  The clause only declares that a dummy argument is on the device already. gfortran passes libgomp the array's size
  where it expects a pointer's, and an assertion fails.
workaround:
  text: Put the clause on each compute construct.
  program: hostdata/deviceptr-region/fortran
  replace:
    '!$acc data deviceptr(x)': '!$acc data'
    '!$acc parallel loop': '!$acc parallel loop deviceptr(x)'
programs:
  - id: hostdata/deviceptr-region/fortran
    causes: [{step: work.1-data, signal: SIGABRT}]
scenarios:
  - meets: '^fortran data deviceptr'
    causes: [{signal: SIGABRT}]
