title: enter data on a member's target also counts its struct
class: silently_wrong
rule: count.dynamic
versions: ">=11, <=16"
reason: >
  Only the named data may be counted. The struct outlives its own last release, so a later construct finds it
  present and copies nothing.
workaround:
  text: Release the member's target before its struct.
  program: attach/member-in-region/c
  replace:
    '#pragma acc enter data copyin(s.p[0:1000])': "#pragma acc enter data copyin(s.p[0:1000])\n#pragma acc exit data delete(s.p[0:1000])"
programs:
  - id: attach/member-in-region/*
    causes: [{kind: wrong_value, variable: s.own}]
scenarios:
  - meets: '(end data \w+|exit data delete|acc_delete): struct whole, (structured|dynamic once), attached'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
