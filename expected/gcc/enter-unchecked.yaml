title: enter data takes a range that starts before a mapping for present
rule: data.partly-present
versions: ">=11, <=16"
reason: >
  Partly present data is an error. libgomp checks only the end of the range, counts it, and goes on.
programs:
  - id: data/partly-before/*
    causes: [{kind: no_error, step: 2-enter-data}]
scenarios:
  - meets: '(enter data|acc_copyin|acc_create).*partly present'
    causes: [{kind: no_error}]
