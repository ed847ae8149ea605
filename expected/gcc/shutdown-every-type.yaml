title: A shutdown directive with no clause stops the program
class: crash
rule: device.shutdown
versions: "17"
reason: >
  With no clause, the directive disconnects all available devices. GCC begins with the host, and takes it
  for a fatal error that the program never initialised that.
workaround:
  text: Name the device type.
  program: devices/shutdown-directive/fortran
  replace:
    '!$acc shutdown': '!$acc shutdown device_type(nvidia)'
programs:
  - id: devices/shutdown-directive/fortran
    causes: [{check: exit, message: 'libgomp: no device initialized'}]
