title: Attaching a member that has no elements stops the program
class: doubtful
rule: data.section.zero-length
versions: ">=11, <=17"
reason: >
  libgomp finds no mapping for the empty target, and treats that as a fatal error. The text is silent on data
  of no elements.
workaround:
  text: Map the member only if it has elements.
programs:
  - id: modern/zero-size/fortran/member
    causes: [{check: exit, message: pointer target not mapped for attach}]
