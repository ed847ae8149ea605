title: The init directive is rejected
class: missing_feature
rule: device.init
versions: ">=11, <=16"
reason: >
  It came with OpenACC 2.5, and GCC claims 2.6.
workaround:
  text: Call acc_set_device_num, which starts the device too.
  program: devices/init-directive/fortran
  replace:
    '!$acc init device_num(1)': 'call acc_set_device_num(1, acc_device_default)'
programs:
  - id: devices/init-directive/fortran
    causes: [{check: build, message: Unclassifiable OpenACC directive}]
