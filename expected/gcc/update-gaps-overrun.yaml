title: A Fortran update of a section with gaps copies past its last element
rule: update.noncontiguous
versions: ">=11, <=16"
reason: >
  The gaps may be overwritten, but nothing outside the smallest range that holds the section. GCC
  copies whole columns counted from the first element, so it overwrites host data after the last
  one.
programs:
  - id: update/block/fortran
    causes:
      - {kind: wrong_value, variable: a, elements: [2800, 4800]}
      - {check: transfers, step: 3-update, direction: download, value: 14400}
