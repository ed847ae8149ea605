title: A routine cannot use a global in declare link
class: refuses_valid_code
rule: routine.restrictions
versions: ">=11, <=17"
reason: >
  link is one of the clauses that make a global usable in a routine. GCC rejects the use.
workaround:
  text: Use declare create, and update a section.
  program: routines/linked-global/c
  replace:
    'declare link': 'declare create'
    ' copyin(table)': ''
    'table[7] = turn;': "table[7] = turn;\n#pragma acc update device(table[0:2000])"
programs:
  - id: routines/linked-global/c
    causes: [{check: build, message: 'with ''link'' clause used in ''routine'' function'}]
  - id: routines/linked-global/fortran
    causes: [{check: build, message: 'with ''link'' clause used in ''routine'' function'}]
