title: A section on an enclosing data construct is not seen by the region inside
class: crash
rule: implicit.visible-clause
versions: ">=11, <=17"
reason: >
  A visible data clause replaces the implicit attribute. GCC still maps the whole array for the
  compute construct, which overlaps the section and stops the program.
ticket: https://gcc.gnu.org/PR70828
workaround:
  text: Name the section again on the compute construct.
  program: present/enclosing-section/c
  replace:
    'parallel loop': 'parallel loop present(a[FIRST:COUNT])'
programs:
  - id: present/enclosing-section/*
    causes: [{check: exit, step: '*', message: is already mapped}]
scenarios:
  - meets: ' visible: (static|global|automatic|allocatable|pointer|explicit-shape|assumed-\w+|\w+ dummy) (section|rows)'
    causes: [{message: 'already mapped|illegal memory access'}]
