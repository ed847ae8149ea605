title: A second attach leaves the pointer at its old target
rule: attach.repeat
versions: ">=11, <=16"
reason: >
  Attaching to a new target must rewrite the device pointer. libgomp only raises the count, so
  kernels go on writing the old array.
programs:
  - id: field/attach-again/*
    symptoms: ['^values: wrong: (a|b|s\.p) ']
scenarios:
  - meets: 'attached elsewhere'
    symptom: '^(exit|error|transfers|values)'
