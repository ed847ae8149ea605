title: detach stops the program when the pointer is not attached
class: crash
rule: detach.count
versions: ">=11, <=17"
reason: >
  With a count of zero, detach must do nothing. libgomp treats it as a fatal error.
ticket: https://gcc.gnu.org/PR95203
workaround:
  text: Detach only what you attached.
  program: attach/never-attached/c
  replace:
    '#pragma acc exit data detach(s.p)': ''
programs:
  - id: attach/never-attached/*
    causes: [{check: exit, step: 2-exit-data, message: no attachment counters}]
scenarios:
  - meets: '(detach|copyout|delete|end data \w+): member .*(unattached|struct absent)'
    causes: [{message: 'no attachment counters|attach count underflow'}]
signatures:
  - failures: [run_failure]
    message: no attachment counters for struct|attach count underflow
