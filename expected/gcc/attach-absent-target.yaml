title: attach stops the program when the target is absent
rule: attach.absent.no-op
versions: ">=11, <=16"
reason: >
  With an absent target, attach must do nothing. libgomp treats it as a fatal error.
programs:
  - id: attach/absent-target/*
    symptoms: ['^exit in 2-enter-data: .*pointer target not mapped for attach']
scenarios:
  - meets: '(attach|no_create): member \w+, (absent|partly present)'
    symptom: 'pointer target not mapped|^error'
