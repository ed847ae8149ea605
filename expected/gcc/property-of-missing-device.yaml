title: acc_get_property stops the program for a device number that does not exist
class: doubtful
rule: api.device-queries
versions: ">=11, <=17"
reason: >
  The routine must give 0, and libgomp treats it as a fatal error. GCC claims OpenACC 2.6, and the rule may be
  as late as 3.2, which expanded the routines' descriptions.
workaround:
  text: Ask only about numbers below acc_get_num_devices.
programs:
  - id: devices/queries/*/missing
    causes: [{check: exit, message: 'device \d+ out of range'}]
