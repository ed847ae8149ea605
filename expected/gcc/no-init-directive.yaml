title: The init directive is rejected
rule: device.init
versions: ">=11, <=16"
reason: >
  It came with OpenACC 2.5, and GCC claims 2.6.
programs:
  - id: devices/init-directive/fortran
    causes: [{check: build, message: Unclassifiable OpenACC directive}]
