title: A routine cannot use a common block that is in declare create
class: refuses_valid_code
rule: routine.restrictions
versions: ">=11, <=17"
reason: >
  declare may name a common block, and that makes its members usable in a routine. GCC does not mark the
  block's storage for the device, and then asks for the directive that is there.
workaround:
  text: Move the members out of the common block, into a module.
  program: routines/shared-table/fortran/common
  replace:
    'common /lookup/ squares': ''
    'create(/lookup/)': 'create(squares)'
programs:
  - id: routines/shared-table/fortran/common
    causes: [{check: build, message: 'requires a .declare. directive'}]
