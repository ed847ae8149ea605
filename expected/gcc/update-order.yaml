title: In C and C++, the clauses of an update act in another order than written
rule: update.transfer
versions: ">=11, <=16"
reason: >
  They must act in the order of the directive. GCC sends before it fetches, so the device's values
  are lost.
programs:
  - id: update/clause-order/c*
    causes: [{kind: wrong_value, variable: a}, {kind: wrong_value, variable: p}]
scenarios:
  - meets: 'update again'
    causes: [{check: values}]
