title: The device_type clause is rejected
rule: syntax.device-type
versions: ">=11, <=16"
reason: >
  It came with OpenACC 2.0. GCC does not parse it on any directive.
programs:
  - id: general/device-type/c
    causes: [{check: build, message: 'expected .*clause'}]
