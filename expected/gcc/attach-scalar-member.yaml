title: attach of a scalar Fortran pointer member looks up the wrong address
class: crash
rule: attach.clause
versions: ">=11, <=12"
reason: >
  Struct and target are both present, so the pointer must be aimed. GCC passes another address as
  the target, and stops because that is not mapped.
ticket: https://gcc.gnu.org/PR109622
workaround:
  text: Make the member a pointer to an array of one element.
  program: field/scalar-member/fortran
  replace:
    'pointer :: p': 'pointer :: p(:)'
    '=> x(1)': '=> x'
programs:
  - id: field/scalar-member/fortran
    causes: [{check: exit, step: attach, message: pointer target not mapped for attach}]
