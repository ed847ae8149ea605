title: In C and C++, the clauses of an update act in another order than written
rule: update.transfer
versions: ">=11, <=16"
reason: >
  They must act in the order of the directive. GCC sends before it fetches, so the device's values
  are lost.
programs:
  - id: update/clause-order/c*
    symptoms: ['^values: wrong: [ap] ']
scenarios:
  - meets: 'update again'
    symptom: '^values'
