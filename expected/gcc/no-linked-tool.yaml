title: A linked-in acc_register_library is not called
rule: env.proflib
versions: ">=11, <=16"
reason: >
  The runtime must call it at start-up. libgomp calls it only in libraries that ACC_PROFLIB names.
programs:
  - id: environment/linked-tool/c
    causes: [{label: acc_register_library was called}]
