title: A Fortran named constant array that a kernel indexes is copied back, into read-only memory
class: crash
rule: implicit.aggregate.copy
versions: ">=11, <=17"
reason: >
  The implicit copy is for variables, and a named constant is none. GCC maps a procedure's constant array
  tofrom all the same, and the download crashes the host. GCC 16 accepts the constant in copyin, but drops
  that clause.
workaround:
  text: Make the table a variable.
  program: implicit/local-constant/fortran/constant
  replace:
    'integer, parameter :: weights': 'integer :: weights'
programs:
  - id: implicit/local-constant/fortran/constant
    causes:
      - {check: exit, step: run, signal: SIGSEGV}
      - {check: exit, step: run, message: 'libgomp: cuMemcpyDtoH\w* error'}
  - id: modern/constant-tables/fortran/plain
    causes:
      - {check: exit, signal: SIGSEGV}
      - {check: exit, message: 'libgomp: cuMemcpyDtoH\w* error'}
  - id: modern/constant-tables/fortran/derived-type
    causes:
      - {check: exit, signal: SIGSEGV}
      - {check: exit, message: 'libgomp: cuMemcpyDtoH\w* error'}
  - id: modern/constant-tables/fortran/default-present
    causes: [{check: exit, message: present clause}]
  - id: modern/constant-tables/fortran/default-none
    causes: [{check: build, message: 'not specified in enclosing OpenACC'}]
  - id: general/named-constant/fortran/array
    versions: ">=16"
    causes:
      - {check: exit, signal: SIGSEGV}
      - {check: exit, message: 'libgomp: cuMemcpyDtoH\w* error'}
