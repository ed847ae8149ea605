title: The data routines get a copy of a Fortran pointer or assumed-shape argument
class: silently_wrong
rule: api.is-present
versions: ">=11, <=17"
reason: >
  A routine acts on the array that its argument stands for. GCC packs such an argument into a
  temporary and passes that, so acc_is_present answers false and the others miss the mapping. It does the same
  to a contiguous section that writes out the bounds of a faster dimension, if the array's shape is not constant.
ticket: https://gcc.gnu.org/PR96080
workaround:
  text: Use the directive in place of the routine.
  program: api/pointer-argument/fortran/plain
  replace:
    'call acc_update_self(a)': '!$acc update self(a)'
programs:
  - id: api/pointer-argument/fortran/*
    causes: [{check: exit, step: 3-acc-update-self, message: is not mapped}]
  - id: present/query-alias/fortran/pointer
    causes: [{label: present through a pointer}]
  - id: present/query-alias/fortran/assumed-shape
    causes: [{label: present through a dummy}]
scenarios:
  - meets: '^fortran acc_\w+: (pointer|assumed-shape|member)'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
  - meets: '^fortran acc_\w+: [a-z -]+ (section|rows)'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
    seldom: true
