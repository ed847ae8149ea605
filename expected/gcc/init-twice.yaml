title: A second acc_init stops the program
class: doubtful
rule: device.init
versions: ">=11, <=17"
reason: >
  Starting a running device again must do nothing, and libgomp treats it as a fatal error. GCC claims OpenACC
  2.6, and the rule may be as late as 3.2, which rewrote the routine's description.
workaround:
  text: Leave acc_init out, since the first directive starts the device.
  program: devices/init-twice/c
  replace:
    'acc_init(acc_device_default);': ''
programs:
  - id: devices/init-twice/*
    causes: [{check: exit, message: device already active}]
