title: acc_memcpy_device is missing
class: missing_feature
rule: api.memcpy
versions: ">=11, <=15"
reason: >
  The routine came with OpenACC 2.5, and GCC claims 2.6. Neither its header nor its library has it.
workaround:
  text: Copy in a kernel, with deviceptr.
  program: api/memcpy-device/c
  replace:
    'acc_memcpy_device(e, d, 1000 * sizeof(double));': "#pragma acc parallel loop deviceptr(d, e)\nfor (int i = 0; i < 1000; i++) e[i] = d[i];"
programs:
  - id: api/memcpy-device/*
    causes: [{check: build, message: acc_memcpy_device}]
