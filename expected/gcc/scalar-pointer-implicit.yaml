title: A Fortran scalar pointer or allocatable with no clause reaches a parallel construct as a host address
class: allowed
rule: implicit.fortran.aggregates
versions: ">=11, <=17"
reason: >
  Since OpenACC 3.1 it is copied like an array. GCC claims 2.6, which does not say what becomes of the target. GCC
  makes the address firstprivate, and the kernel follows it to the host.
workaround:
  text: Name the scalar in copy or copyin.
  program: modern/pointer-scalar-index/fortran/implicit
  replace:
    '#if defined(NAMED)': '#if 1'
programs:
  - id: modern/pointer-scalar-index/fortran/implicit
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
  - id: attributes/scalar-allocatable/fortran
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
