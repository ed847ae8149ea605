title: A clause on a member's target also maps, counts and releases its struct
class: silently_wrong
rule: count.dynamic
versions: ">=11, <=17"
reason: >
  Only the named data may be mapped, counted or released. GCC adds the member itself to the clause, as a piece of
  the struct. So after enter data the struct outlives its own last release, and a later construct copies nothing.
  exit data with finalize releases the struct too early. With the struct absent, libgomp stops at the piece for a
  second member.
workaround:
  text: Enter a struct before its members' targets. Release those first, without finalize.
  program: attach/member-in-region/c
  replace:
    '#pragma acc enter data copyin(s.p[0:1000])': "#pragma acc enter data copyin(s.p[0:1000])\n#pragma acc exit data delete(s.p[0:1000])"
programs:
  - id: attach/member-in-region/*
    causes: [{kind: wrong_value, variable: s.own}]
  - id: attach/finalize-member/*
    causes: [{check: exit, step: 4-parallel, message: present clause}]
  - id: attach/siblings-without-struct/c*
    causes: [{step: 2-enter-data, message: when other mapped elements from the same structure}]
scenarios:
  - meets: '(end data \w+|exit data delete|acc_delete): struct whole, (structured|dynamic once), attached'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
  - meets: 'exit data (copyout|delete|detach): member .*, attached'
    causes:
      - {message: 'struct not mapped|present clause'}
      - {check: values}
      - {check: transfers}
      - {check: error}
    seldom: true
  - meets: 'member \w+, absent, struct absent'
    causes: [{message: when other mapped elements from the same structure}]
    seldom: true
