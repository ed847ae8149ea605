title: A polymorphic optional argument in a data clause is rejected
class: doubtful
rule: fortran.optional
versions: ">=11, <=17"
reason: >
  An optional argument may appear in a data clause, and GCC says that this is not implemented for a polymorphic
  one. The text says nothing of polymorphic variables.
workaround:
  text: Declare the argument with type, not class.
  program: modern/class-optional/fortran/class-argument
  replace:
    'class(forcing)': 'type(forcing)'
programs:
  - id: modern/class-optional/fortran/class-argument
    causes: [{check: build, message: 'optional class parameter'}]
