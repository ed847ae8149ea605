title: present takes the descriptor of a Fortran allocatable for its data
class: missed_error
rule: data.present.absent-error
versions: ">=15, <=17"
reason: >
  Absent data in a present clause must stop the program. Where an earlier mapping left the descriptor on the
  device, the array is copied in and out instead. That is not stale-descriptor alone: releases before 15 leave the
  descriptor too, and still stop.
workaround:
  text: Map with a routine what a routine releases.
programs:
  - id: data/present-after-routine/fortran
    causes: [{check: error, kind: no_error, step: 3-data}]
scenarios:
  - meets: '^fortran \w+ present: (allocatable|pointer|member) \w+, absent'
    causes: [{check: error, kind: no_error}]
    seldom: true
