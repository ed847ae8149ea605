title: The last release of a struct downloads its attached pointers
rule: detach.on-release
versions: ">=11, <=16"
reason: >
  Pointers must be detached before their struct is copied back. The host gets a device address, and
  crashes on its next use.
programs:
  - id: attach/on-release/*
    causes: [{check: exit, step: 4-exit-data, signal: SIGSEGV}]
scenarios:
  - meets: '(copyout|end data copy): struct .*, attached'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
