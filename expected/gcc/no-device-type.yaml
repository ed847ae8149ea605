title: The device_type clause is rejected
class: missing_feature
rule: syntax.device-type
versions: ">=11, <=17"
reason: >
  It came with OpenACC 2.0. GCC does not parse it on any directive.
workaround:
  text: Write only the clauses for your device.
  program: general/device-type/c
  replace:
    'num_gangs(64) device_type(*) ': ''
programs:
  - id: general/device-type/c
    causes: [{check: build, message: 'expected .*clause'}]
  - id: general/device-type/fortran
    causes: [{check: build, message: Failed to match clause}]
