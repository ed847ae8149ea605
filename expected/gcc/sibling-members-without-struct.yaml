title: The targets of two members cannot be entered one after the other without their struct
class: crash
rule: attach.absent.no-op
versions: ">=11, <=16"
reason: >
  If the struct is absent, a clause maps the target and attaches nothing. GCC also maps the member itself as a
  piece of the struct, and libgomp then stops at a second piece.
workaround:
  text: Enter the struct first, or name both members in one directive.
  program: attach/siblings-without-struct/c
  replace:
    '#pragma acc enter data copyin(s.p': "#pragma acc enter data copyin(s)\n#pragma acc enter data copyin(s.p"
programs:
  - id: attach/siblings-without-struct/*
    causes: [{step: 2-enter-data, message: when other mapped elements from the same structure}]
scenarios:
  - meets: 'member \w+, absent, struct absent'
    causes: [{message: when other mapped elements from the same structure}]
    seldom: true
