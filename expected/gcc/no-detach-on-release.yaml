title: The last release of a struct downloads its attached pointers
rule: detach.on-release
versions: ">=11, <=16"
reason: >
  Pointers must be detached before their struct is copied back. The host gets a device address, and
  crashes on its next use.
programs:
  - id: attach/on-release/*
    symptoms: ['^exit in 4-exit-data: was killed by SIGSEGV']
scenarios:
  - meets: '(copyout|end data copy): struct .*, attached'
    symptom: '^(exit|error|transfers|values)'
