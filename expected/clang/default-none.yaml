title: default(none) is accepted and not enforced
class: missed_error
rule: implicit.default-none
versions: ">=22, <=24"
reason: >
  The clause exists to make the compiler refuse a variable that no clause names. clang reads it, and says
  nothing about such an array.
programs:
  - id: implicit/default-none/c
    causes: [{kind: accepted}]
