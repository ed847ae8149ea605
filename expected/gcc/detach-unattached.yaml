title: detach stops the program when the pointer is not attached
rule: detach.count
versions: ">=11, <=16"
reason: >
  With a count of zero, detach must do nothing. libgomp treats it as a fatal error.
programs:
  - id: attach/never-attached/*
    symptoms: ['^exit in 2-exit-data: .*no attachment counters']
scenarios:
  - meets: '(detach|copyout|delete|end data \w+): member .*(unattached|struct absent)'
    symptom: 'no attachment counters|attach count underflow'
