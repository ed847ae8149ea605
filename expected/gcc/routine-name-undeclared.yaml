title: Fortran's routine directive cannot name a procedure that is not declared above it
class: refuses_valid_code
rule: routine.level.exactly-one
versions: ">=11, <=17"
reason: >
  The form with a name may stand in the specification part of a module or procedure. GCC looks the name up
  at once, so it finds neither a procedure that the module goes on to define nor an external subroutine,
  which Fortran need not declare.
workaround:
  text: Put the directive inside a module procedure. Give an external one an external statement first.
  program: routines/named/fortran/ahead
  replace:
    '#ifndef OWN_NAME': '#if 0'
    '#ifdef OWN_NAME': '#if 1'
programs:
  - id: routines/named/fortran/ahead
    causes: [{check: build, message: Invalid NAME}]
  - id: routines/external/fortran/named-only
    causes: [{check: build, message: Invalid NAME}]
