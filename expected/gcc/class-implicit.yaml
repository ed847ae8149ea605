title: A polymorphic argument with no clause is mapped as its 16-byte wrapper, not as the object
class: doubtful
rule: implicit.default-present
versions: ">=11, <=17"
reason: >
  The object is present. GCC applies the implicit clause to its own pair of an address and a type, so
  default(present) stops the program. The text says nothing of polymorphic variables.
workaround:
  text: Name the object in a present clause.
  program: modern/class-dummy/fortran/by-default
  replace:
    'default(present)': 'present(this)'
programs:
  - id: modern/class-dummy/fortran/by-default
    causes: [{check: exit, step: method, message: 'present clause'}]
