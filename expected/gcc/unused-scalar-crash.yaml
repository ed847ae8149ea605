title: A Fortran scalar that serial only writes crashes the launch
rule: implicit.scalar.firstprivate
versions: ">=11, <=16"
reason: >
  The construct must run with a private copy. If any data is mapped, the host crashes in libgomp.
programs:
  - id: attributes/scalar-written-only/fortran
    symptoms: ['^exit in 2-serial: was killed by SIGSEGV']
    intermittent: true
scenarios:
  - meets: '^fortran serial implicit: scalar'
    symptom: 'SIGSEGV'
  - meets: '^fortran (parallel|kernels) implicit: scalar'
    symptom: 'in \d+-(parallel|kernels)\b.*SIGSEGV'
    seldom: true
