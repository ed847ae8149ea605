title: enter data on a present Fortran argument also counts the array mapped beside it
rule: count.dynamic
versions: ">=11, <=16"
reason: >
  Only the named data may be counted. libgomp takes the next entry of the earlier directive for the
  argument's pointer, so that array is never released or downloaded.
programs:
  - id: counters/neighbour/fortran
    causes:
      - {kind: wrong_value, variable: a}
      - {kind: wrong_answer, routine: acc_is_present}
      - {check: transfers, step: 1-data-end, direction: download, value: 0}
scenarios:
  - meets: '^fortran enter data \w+: .*, structured'
    causes: [{check: transfers, direction: download}, {check: values}]
    seldom: true
