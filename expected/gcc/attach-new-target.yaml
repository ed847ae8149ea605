title: A second attach leaves the pointer at its old target
class: silently_wrong
rule: attach.repeat
decided_in: section 2.6.8, lines 1535 to 1537
versions: ">=11, <=17"
reason: >
  Attaching to a new target must rewrite the device pointer. libgomp only raises the count, so
  kernels go on writing the old array.
workaround:
  text: Detach before the pointer changes.
  program: field/attach-again/c
  replace:
    's.p = b;': "#pragma acc exit data detach(s.p)\ns.p = b;"
programs:
  - id: field/attach-again/*
    causes:
      - {kind: wrong_value, variable: a}
      - {kind: wrong_value, variable: b}
      - {kind: wrong_value, variable: s.p}
scenarios:
  - meets: 'attached elsewhere'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['attach']
