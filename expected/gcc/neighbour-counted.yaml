title: enter data on a present Fortran argument also counts the array mapped beside it
rule: count.dynamic
versions: ">=11, <=16"
reason: >
  Only the named data may be counted. libgomp takes the next entry of the earlier directive for the
  argument's pointer, so that array is never released or downloaded.
programs:
  - id: counters/neighbour/fortran
    symptoms: ['^values: wrong: (a |acc_is_present)', '^transfers in 1-data-end: download of 0 bytes']
scenarios:
  - meets: '^fortran enter data \w+: .*, structured'
    symptom: '^transfers.*download|^values'
    seldom: true
