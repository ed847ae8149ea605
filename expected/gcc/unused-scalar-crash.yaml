title: A construct whose body is optimised away crashes the launch
class: crash
rule: implicit.scalar.firstprivate
versions: ">=11, <=17"
reason: >
  A construct must run, though it only writes its private copy of a Fortran scalar, or does nothing. GCC sees that the
  kernel reads no argument, and drops the stores to the table of addresses. libgomp reads that table, and the host crashes.
workaround:
  text: Write private.
  program: attributes/scalar-written-only/fortran
  replace:
    '!$acc serial': '!$acc serial private(x)'
programs:
  - id: attributes/scalar-written-only/fortran
    causes: [{check: exit, step: 2-serial, signal: SIGSEGV}]
    intermittent: true
  - id: compute/nothing-left/c/undamped
    versions: "<=14"
    causes: [{check: exit, signal: SIGSEGV}]
scenarios:
  - meets: '^fortran serial implicit: scalar'
    causes: [{signal: SIGSEGV}]
  - meets: '^fortran (parallel|kernels) implicit: scalar'
    causes: [{step: '*-parallel*', signal: SIGSEGV}, {step: '*-kernels*', signal: SIGSEGV}]
    seldom: true
  - meets: '(parallel|kernels|serial) (copy|present|no_create|copyin|copyout|create): scalar'
    causes: [{step: '*-parallel*', signal: SIGSEGV}, {step: '*-kernels*', signal: SIGSEGV}, {step: '*-serial*', signal: SIGSEGV}]
    seldom: true
  - meets: '^c(pp)? (parallel|serial) implicit: scalar'
    causes: [{step: '*-parallel*', signal: SIGSEGV}, {step: '*-serial*', signal: SIGSEGV}, {kind: stopped_elsewhere, signal: SIGSEGV}]
    seldom: true
  - meets: '-O[123] construct:.* idle'
    causes: [{signal: SIGSEGV}]
