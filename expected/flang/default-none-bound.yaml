title: default(none) does not cover a loop's bound
class: doubtful
rule: implicit.default-none
versions: "24"
reason: >
  The bound is a scalar that the construct reads, and no clause names it. flang only warns of such a scalar, on
  purpose, and has a flag that makes it an error.
programs:
  - id: reject/default-none-bound/fortran
    causes: [{kind: accepted}]
