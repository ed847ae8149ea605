title: attach stops the program when the target is absent
class: crash
rule: attach.absent.no-op
versions: ">=11, <=17"
reason: >
  With an absent target, attach must do nothing. libgomp treats it as a fatal error.
workaround:
  text: Attach only while the target is present.
  program: attach/absent-target/c
  replace:
    'attach(s.p)': 'attach(s.p) if(acc_is_present(s.p, sizeof *s.p))'
programs:
  - id: attach/absent-target/*
    causes: [{check: exit, step: 2-enter-data, message: pointer target not mapped for attach}]
scenarios:
  - meets: '(attach|no_create): member \w+, (absent|partly present)'
    causes: [{message: pointer target not mapped}, {check: error}]
