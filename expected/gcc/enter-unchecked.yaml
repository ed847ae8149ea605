title: enter data takes a range that starts before a mapping for present
rule: data.partly-present
versions: ">=11, <=16"
reason: >
  Partly present data is an error. libgomp checks only the end of the range, counts it, and goes on.
programs:
  - id: data/partly-before/*
    symptoms: ['^error in 2-enter-data: no error']
scenarios:
  - meets: '(enter data|acc_copyin|acc_create).*partly present'
    symptom: 'no error'
