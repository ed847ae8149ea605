title: A Fortran update of a section with gaps copies past its last element
class: silently_wrong
rule: update.noncontiguous
versions: ">=11, <=17"
reason: >
  The gaps may be overwritten, but nothing outside the smallest range that holds the section. GCC
  copies whole columns counted from the first element, so it overwrites host data after the last
  one.
workaround:
  text: Update one column at a time.
  program: update/block/fortran
  replace:
    '!$acc update self(a(101:400, 3:5))': "do j = 3, 5\n!$acc update self(a(101:400, j))\nend do"
programs:
  - id: update/block/fortran
    causes:
      - {kind: wrong_value, variable: a, elements: [2800, 4800]}
      - {check: transfers, step: 3-update, direction: download, value: 14400}
scenarios:
  - meets: '^fortran update \w+: .* gaps'
    causes: [{kind: wrong_value}, {check: transfers}, {check: exit}]
