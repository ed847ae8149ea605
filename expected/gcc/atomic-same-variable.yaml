title: A Fortran atomic statement cannot use another member or element of its target's variable
class: refuses_valid_code
rule: atomic.forms
versions: ">=11, <=17"
reason: >
  The rest of the statement must only keep off the target's own storage. GCC compares the names of the whole
  variables, so it rejects s%total = s%total + s%weight(i), and a(1) = a(1) + a(i + 1) too.
workaround:
  text: Go through a private scalar.
  program: atomics/same-variable/fortran/operand
  replace:
    '#ifdef AS_OPERAND': '#if 0'
programs:
  - id: atomics/same-variable/fortran/operand
    causes: [{check: build, message: cannot reference var}]
  - id: atomics/same-variable/fortran/captured
    versions: "11"
    causes: [{check: build, message: capture statement must read from a scalar variable}]
