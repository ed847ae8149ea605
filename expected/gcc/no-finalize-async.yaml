title: Fortran lacks acc_copyout_finalize_async and acc_delete_finalize_async
rule: api.copyout-delete
versions: ">=11, <=15"
reason: >
  OpenACC 2.6 has them in every language. GCC has them for C and C++ only.
programs:
  - id: api/finalize-async/fortran
    causes: [{check: build, message: acc_copyout_finalize_async}]
scenarios:
  - meets: '^fortran acc_(copyout|delete): .*async$'
    causes: [{message: undefined reference}]
    seldom: true
