title: A compute construct cannot name a member of a polymorphic argument
class: doubtful
rule: attach.by-data-clause
versions: ">=12, <=13"
reason: >
  Object and member are both present. GCC does not aim its wrapper of the argument at the device's object: 12
  follows a host address, and 13 asks that the wrapper be present. The text says nothing of polymorphic variables.
workaround:
  text: Name the object, not its member.
  program: modern/class-dummy/fortran/member-named
  replace:
    'present(this%ratio)': 'present(this)'
programs:
  - id: modern/class-dummy/fortran/member-named
    versions: "12"
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
  - id: modern/class-dummy/fortran/member-named
    versions: "13"
    causes: [{check: exit, step: method, message: 'present clause'}]
