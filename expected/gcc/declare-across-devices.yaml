title: A Fortran main program that uses a declared module variable crashes at its end on another device
class: doubtful
rule: declare.global
versions: ">=11, <=17"
reason: >
  A module's declare lasts for the whole run. gfortran also opens a data region for it in the main
  program, which libgomp forgets at a change of device and then closes. This has shown on the virtual GPU
  only, since it needs two devices.
workaround:
  text: End the program with stop.
  program: interop/two-devices-split/fortran/load-first
  replace:
    'call accord_done()': "call accord_done()\n  stop"
programs:
  - id: interop/two-devices-split/fortran/load-first
    causes: [{check: exit, signal: SIGSEGV}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    message: SIGSEGV
    source: [acc_set_device_num, acc declare]
