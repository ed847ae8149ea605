title: A linked-in acc_register_library is not called
class: missing_feature
rule: env.proflib
versions: ">=11, <=17"
reason: >
  The runtime must call it at start-up. libgomp calls it only in libraries that ACC_PROFLIB names.
workaround:
  text: Call acc_register_library yourself, with acc_prof_register.
  program: environment/linked-tool/c
  replace:
    'static int a[N];': "static int a[N];\nroutine acc_prof_register;\nacc_register_library(acc_prof_register, 0, 0);"
programs:
  - id: environment/linked-tool/c
    causes: [{label: acc_register_library was called}]
  - id: environment/linked-tool/fortran
    causes: [{label: acc_register_library was called}]
