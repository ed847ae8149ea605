title: no_create of an absent Fortran allocatable or pointer stops the program
class: crash
rule: data.no-create.absent
versions: ">=11, <=17"
reason: >
  For absent data the clause must do nothing. GCC still maps the descriptor, and stops because its
  target is not mapped.
workaround:
  text: Use present with if(acc_is_present(...)).
  program: data/no-create-allocatable/fortran
  replace:
    'no_create(a)': 'present(a) if(acc_is_present(a))'
programs:
  - id: data/no-create-allocatable/fortran
    causes: [{check: exit, step: 1-data, message: Pointer target of array section}]
scenarios:
  - meets: '^fortran \w+ no_create: (allocatable|pointer|assumed-shape|member)[a-z ]*, absent'
    causes: [{message: Pointer target of array section}]
