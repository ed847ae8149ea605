title: The last release of a struct downloads its attached pointers
class: crash
rule: detach.on-release
versions: ">=11, <=17"
reason: >
  Pointers must be detached before their struct is copied back. The host gets a device address, and
  crashes on its next use.
workaround:
  text: Detach each pointer before the struct is released.
  program: attach/on-release/c
  replace:
    '#pragma acc exit data copyout(s)': "#pragma acc exit data detach(s.p)\n#pragma acc exit data copyout(s)"
programs:
  - id: attach/on-release/*
    causes: [{check: exit, step: 4-exit-data, signal: SIGSEGV}]
scenarios:
  - meets: '(copyout|end data copy): struct .*, attached'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
