title: A Fortran member that is entered before its parent keeps the parent from being copied in
class: doubtful
rule: attach.absent.no-op
versions: ">=11, <=17"
reason: >
  GCC maps the member's descriptor too, as a piece of the absent parent. A later copyin of the parent finds that
  piece and uploads nothing, or stops. The text does not say whether the name of a Fortran member covers its
  descriptor, and section 1.18 defers pointers in data clauses.
workaround:
  text: Enter each parent before its members, or enter the members under other names.
  program: modern/deep-copy-bottom-up/fortran/members
  replace:
    '#ifdef ALIASES': '#if 1'
programs:
  - id: modern/deep-copy-bottom-up/fortran/members
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
      - {check: exit, step: enter, message: not mapped}
