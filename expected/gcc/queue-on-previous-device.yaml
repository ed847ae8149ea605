title: A queue that is first used right after a change of device belongs to the previous device
class: doubtful
rule: device.set
versions: ">=11, <=17"
reason: >
  Each device has its own queues. libgomp switches the CUDA context at the next allocation or copy, and
  makes the queue's stream before that. This has shown on the virtual GPU only, since it needs two devices.
workaround:
  text: After a change of device, do something synchronous there before the first async clause.
  program: interop/two-devices-split/c/queue-first
  replace:
    '#ifdef LOAD_FIRST': '#ifndef LOAD_FIRST'
programs:
  - id: interop/two-devices-split/*/queue-first
    causes: [{check: exit, message: 'libgomp: cu\w+ error: invalid'}]
