title: detach stops the program when the pointer is not attached
rule: detach.count
versions: ">=11, <=16"
reason: >
  With a count of zero, detach must do nothing. libgomp treats it as a fatal error.
programs:
  - id: attach/never-attached/*
    causes: [{check: exit, step: 2-exit-data, message: no attachment counters}]
scenarios:
  - meets: '(detach|copyout|delete|end data \w+): member .*(unattached|struct absent)'
    causes: [{message: 'no attachment counters|attach count underflow'}]
