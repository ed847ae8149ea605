title: A Fortran scalar that serial or parallel only writes crashes the launch
class: crash
rule: implicit.scalar.firstprivate
versions: ">=11, <=16"
reason: >
  The construct must run with a private copy. If any data is mapped, the host crashes in libgomp.
workaround:
  text: Write private.
  program: attributes/scalar-written-only/fortran
  replace:
    '!$acc serial': '!$acc serial private(x)'
programs:
  - id: attributes/scalar-written-only/fortran
    causes: [{check: exit, step: 2-serial, signal: SIGSEGV}]
    intermittent: true
scenarios:
  - meets: '^fortran serial implicit: scalar'
    causes: [{signal: SIGSEGV}]
  - meets: '^fortran (parallel|kernels) implicit: scalar'
    causes: [{step: '*-parallel*', signal: SIGSEGV}, {step: '*-kernels*', signal: SIGSEGV}]
    seldom: true
