title: A routine cannot index a module's named constant array
class: doubtful
rule: routine.restrictions
versions: ">=11, <=17"
reason: >
  GCC stores the array as a variable and asks for a declare directive, which GCC 12 then refuses for a constant
  and GCC 16 accepts. Section 2.15.2 asks for that directive on a module's "variables or arrays", and does not say
  whether a named constant is one.
workaround:
  text: Define a constant in the routine, with the module's as its value.
  program: routines/constants/fortran/module-parameter
  replace:
    'days_in = month_days(month)': "integer, parameter :: days(12) = month_days\n    days_in = days(month)"
programs:
  - id: routines/constants/fortran/module-parameter
    causes: [{check: build, message: 'requires a .declare. directive'}]
  - id: modern/constant-tables/fortran/in-routine
    causes: [{check: build, message: 'requires a .declare. directive'}]
