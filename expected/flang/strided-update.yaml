title: update of a section with a stride moves the whole array
class: other_rule
rule: update.noncontiguous
versions: "24"
reason: >
  Section 2.14.4 allows the section, and at most the smallest contiguous region that holds it may move. flang
  prints an error, exits with status 0, and leaves the bounds out of the lowered code.
programs:
  - id: update/strided/fortran
    causes: [{check: lowering, message: 'update has .* in place of'}]
scenarios:
  - meets: '^fortran update (self|device): .*gaps'
    causes: [{check: lowering, message: 'update has .* in place of'}]
