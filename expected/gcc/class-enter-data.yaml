title: enter data on a polymorphic argument stops the program, which then hangs
class: doubtful
rule: data.copyin.absent
versions: ">=11, <=12"
reason: >
  libgomp does not know the group of mappings that the compiler made for the object. It reports that with a lock
  held which its exit handler then waits for. The text says nothing of polymorphic variables.
workaround:
  text: Enter the object through an argument that is not polymorphic.
  program: modern/class-lifetime/fortran/class-argument
  replace:
    'class(buffer)': 'type(buffer)'
programs:
  - id: modern/class-lifetime/fortran/class-argument
    causes: [{check: exit, step: enter, message: unexpected mapping}]
