title: An init directive that names the second device stops the program
class: crash
rule: device.init
versions: "17"
reason: >
  The directive must start the device of that number, and make it current. With device_type(nvidia), GCC starts
  it, then attaches the thread to device 0, and fails an assertion. With no device_type it stops sooner, because
  the host has no device of that number. The specification may allow that second stop, since the number then
  holds for all available device types.
workaround:
  text: Call acc_set_device_num, which starts the device too.
  program: devices/init-directive/fortran
  replace:
    '!$acc init device_num(1)': 'call acc_set_device_num(1, acc_device_default)'
programs:
  - id: devices/init-directive/fortran
    causes: [{check: exit, message: 'libgomp: device 1 out of range'}]
