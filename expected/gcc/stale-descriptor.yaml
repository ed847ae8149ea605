title: Kernels use the descriptor of an earlier mapping of a Fortran array
class: crash
rule: api.copyout-delete
versions: ">=11, <=17"
reason: >
  GCC maps the descriptor or base pointer beside the data, and a later mapping does not renew it.
  After a release by a routine, or beside another section, kernels use the wrong block. A driver
  that hands out the same address again hides it.
workaround:
  text: Map with a routine what a routine releases.
  program: api/delete-after-directive/fortran
  replace:
    '!$acc enter data create(a)': 'call acc_create(a)'
programs:
  - id: arrays/two-sections/fortran
    causes:
      - {check: exit, step: 2-parallel, message: illegal memory access}
      - {kind: wrong_value, variable: a}
    intermittent: true
  - id: api/delete-after-directive/fortran
    causes:
      - {check: exit, step: 3-parallel, message: illegal memory access}
      - {kind: wrong_value, variable: a}
    intermittent: true
scenarios:
  - meets: '^fortran (enter )?data \w+: (automatic|allocatable|pointer|member|explicit-shape|assumed-)'
    causes: [{message: illegal memory access}, {check: values}]
    seldom: true
