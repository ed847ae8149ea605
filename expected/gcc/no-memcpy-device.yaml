title: acc_memcpy_device is missing
rule: api.memcpy
versions: ">=11, <=15"
reason: >
  The routine came with OpenACC 2.5, and GCC claims 2.6. Neither its header nor its library has it.
programs:
  - id: api/memcpy-device/*
    causes: [{check: build, message: acc_memcpy_device}]
