title: A struct and its pointer member cannot be named in one directive
rule: attach.order
versions: ">=11, <=16"
reason: >
  The two are different data, and the specification orders their actions within one directive. GCC
  rejects the directive.
programs:
  - id: attach/one-directive/c*
    causes: [{check: build, message: appears more than once in data clauses}]
  - id: attach/one-directive/fortran
    causes: [{check: build, message: mixed component and non-component accesses}]
