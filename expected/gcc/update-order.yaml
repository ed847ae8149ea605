title: In C and C++, the clauses of an update act in another order than written
class: silently_wrong
rule: update.transfer
decided_in: section 2.14.4, lines 2923 and 2924
versions: ">=11, <=17"
reason: >
  They must act in the order of the directive. GCC takes them in reverse, so self before device loses the device's
  values, and device before self loses the host's.
workaround:
  text: Use one directive for each direction.
  program: update/clause-order/c
  replace:
    ' device(a)': "\n#pragma acc update device(a)"
programs:
  - id: update/clause-order/c*
    causes: [{kind: wrong_value, variable: a}, {kind: wrong_value, variable: p}]
scenarios:
  - meets: 'update again'
    causes: [{check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [c, cpp]
    source: ['acc update.*(\b(self|host)\s*\(.*\bdevice\s*\(|\bdevice\s*\(.*\b(self|host)\s*\()']
