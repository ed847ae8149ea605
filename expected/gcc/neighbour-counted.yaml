title: enter data on a present Fortran argument also counts the array mapped beside it
class: silently_wrong
rule: count.dynamic
versions: ">=11, <=17"
reason: >
  Only the named data may be counted. libgomp takes the next entry of the earlier directive for the
  argument's pointer, so that array is never released or downloaded. In C and C++ the same happens when
  the present array is named through a member, whose attachment is the second entry. Where that entry is
  the caller's own descriptor or pointer, a slot of the stack stays mapped, and a later mapping overlaps it.
workaround:
  text: Give the callee a data region in place of enter data, or map each fixed-size array in a directive of its own.
  program: counters/neighbour/fortran
  replace:
    '!$acc data copy(b, a)': "!$acc data copy(b)\n!$acc data copy(a)"
    '!$acc end data': "!$acc end data\n!$acc end data"
  restructurings: [region_for_enter_and_exit, one_variable_per_region]
programs:
  - id: counters/neighbour/fortran
    causes:
      - {kind: wrong_value, variable: a}
      - {kind: wrong_answer, routine: acc_is_present}
      - {check: transfers, step: 1-data-end, direction: download, value: 0}
scenarios:
  - meets: '^(fortran enter data \w+: |c(pp)? enter data \w+: member ).*, (structured|subrange)'
    causes: [{check: transfers}, {check: values}]
    seldom: true
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['enter data', 'subroutine', 'acc data.*\n(.*\n)*? *call (.*\n)+?.*end data']
