title: The default queue cannot be set
class: missing_feature
rule: async.default-queue
versions: ">=11, <=17"
reason: >
  acc_set_default_async and set default_async came with OpenACC 2.5. The routine is missing, and
  Fortran rejects the directive. C and C++ ignore it without a word, so a wait for that queue
  returns before the work is done.
workaround:
  text: Give each async clause its number.
  program: async/default-directive/c
  replace:
    'present(a) async': 'present(a) async(4)'
programs:
  - id: async/default-routine/*
    causes: [{check: build, message: acc_set_default_async}]
  - id: async/default-directive/fortran
    causes: [{check: build, message: 'Unclassifiable OpenACC directive|Failed to match clause'}]
  - id: async/default-directive/c*
    causes: [{kind: wrong_value, variable: a}, {check: order}]
