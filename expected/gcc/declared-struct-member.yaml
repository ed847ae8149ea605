title: enter data on a member of a declared variable fails an assertion in the runtime
class: crash
rule: attach.by-data-clause
versions: ">=11, <=17"
reason: >
  The variable is present for the whole run, so a clause on its allocatable member must map the target and attach
  it. GCC's runtime aborts instead.
workaround:
  text: Leave declare out. Enter the variable before its member, and pass it to the routine.
  program: declare/struct-member/fortran
  replace:
    '!$acc declare create(density)': ''
    '!$acc enter data create(density%values)': "!$acc enter data copyin(density)\n!$acc enter data create(density%values)"
    'fill(i)': 'fill(i, density)'
    'integer, value :: i': "integer, value :: i\ntype(field) :: density"
programs:
  - id: declare/struct-member/fortran
    causes: [{check: exit, signal: SIGABRT, message: '(goacc_enter_data_internal|find_group_last): Assertion'}]
