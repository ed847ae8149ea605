title: Fortran lacks acc_copyout_finalize_async and acc_delete_finalize_async
class: missing_feature
rule: api.copyout-delete
versions: ">=11, <=15"
reason: >
  OpenACC 2.6 has them in every language. GCC has them for C and C++ only.
workaround:
  text: Use exit data with finalize and async.
  program: api/finalize-async/fortran
  replace:
    'call acc_copyout_finalize_async(a, 1)': '!$acc exit data copyout(a) finalize async(1)'
programs:
  - id: api/finalize-async/fortran
    causes: [{check: build, message: acc_copyout_finalize_async}]
scenarios:
  - meets: '^fortran acc_(copyout|delete): .*async$'
    causes: [{message: undefined reference}]
    seldom: true
