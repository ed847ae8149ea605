title: enter data on a derived-type dummy also maps a stack slot
class: crash
rule: data.copyin.absent
versions: ">=11, <=17"
reason: >
  Only the named data may be mapped. GCC maps the callee's reference to it too and never releases
  that, so a later mapping of the stack overlaps it. The address of an explicit-shape or assumed-size
  argument stays mapped in the same way.
ticket: https://gcc.gnu.org/PR103276
workaround:
  text: Enter the variable where it is declared, not through a dummy argument.
  program: field/struct-argument/fortran
  replace:
    '!$acc enter data copyin(f)': ''
    "call enter(f, depth)\n": "!$acc enter data copyin(f)\n"
programs:
  - id: field/struct-argument/fortran
    causes: [{check: exit, step: '', message: is already mapped}]
scenarios:
  - meets: '^fortran enter data \w+: (explicit-shape|assumed-size)'
    causes: [{message: is already mapped}]
    seldom: true
