title: A struct and its pointer member cannot be named in one directive
class: refuses_valid_code
rule: attach.order
versions: ">=11, <=17"
reason: >
  The two are different data, and the specification orders their actions within one directive. GCC
  rejects the directive.
workaround:
  text: Map the struct on an enclosing data construct.
  program: attach/one-directive/c
  replace:
    '#pragma acc parallel loop copy(s, ': "#pragma acc data copy(s)\n#pragma acc parallel loop copy("
programs:
  - id: attach/one-directive/c*
    causes: [{check: build, message: appears more than once in data clauses}]
  - id: attach/one-directive/fortran
    causes: [{check: build, message: mixed component and non-component accesses}]
scenarios:
  - meets: 'with its struct: '
    causes: [{check: build, message: 'appears more than once|mixed component and non-component'}]
