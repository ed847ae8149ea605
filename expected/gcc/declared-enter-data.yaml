title: enter data on a declare create allocatable fails an assertion
rule: data.create
versions: ">=11, <=16"
reason: >
  The array is present, so the directive must only count. libgomp meets the permanent mapping of its
  descriptor, and aborts.
ticket: https://gcc.gnu.org/PR106643
programs:
  - id: field/declared-elsewhere/fortran
    versions: ">=11, <=12"
    causes: [{check: exit, step: enter, message: 'goacc_enter_data_internal: Assertion'}]
scenarios:
  - meets: 'enter data \w+: .*, declared'
    causes: [{message: 'goacc_enter_data_internal: Assertion'}]
