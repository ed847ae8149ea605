title: A string argument of deferred length in kernels crashes the compiler
class: crash
rule: implicit.fortran.aggregates
versions: ">=11, <=14"
reason: >
  A character variable with no clause is copied like an array. GCC stops with an internal error when it writes out
  the device's code.
workaround:
  text: Pass the string with an assumed length.
  program: modern/character-in-kernels/fortran/assign
  replace:
    'character(:), allocatable, intent(inout)': 'character(*), intent(inout)'
programs:
  - id: modern/character-in-kernels/fortran/assign
    causes: [{check: build, message: internal compiler error}]
