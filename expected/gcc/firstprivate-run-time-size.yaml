title: firstprivate of a Fortran array of run-time size crashes the compiler
class: crash
rule: compute.firstprivate
versions: ">=11, <=17"
reason: >
  Each gang must get a copy of the array. GCC crashes while it makes one, for an automatic array and
  for an assumed-shape argument.
workaround:
  text: Give the array a constant size.
  program: modern/firstprivate-aggregates/fortran/automatic
  replace:
    'real(8) :: w(width)': 'real(8) :: w(4)'
programs:
  - id: modern/firstprivate-aggregates/fortran/automatic
    causes: [{check: build, message: 'in force_constant_size'}]
  - id: modern/firstprivate-aggregates/fortran/assumed-shape
    causes: [{check: build, message: 'in fold_convert_loc'}]
signatures:
  - failures: [build_failure]
    lookalike: true
    languages: [fortran]
    source: ['firstprivate']
