title: N queues add at most N streams
guards: >
  A runtime may share streams between queues, but has no use for more than one each beside the
  synchronous one. Ten rounds would show a stream made for each directive or each round.
insensitive: Running everything synchronously is legal, so no case may notice that async is gone.
rules: [async.same-queue.ordered]
tags: [field, async]
requires: [separate_memory]
sources:
  fortran: [queues.F90]
  c: [queues.c]
variants:
  one:
    defines: {QUEUES: 1}
    checks: [{measure: streams, at_most: 2, level: quality}]
  three:
    defines: {QUEUES: 3}
    checks: [{measure: streams, at_most: 4, level: quality}]
  control:
    defines: {QUEUES: 3}
    checks: [{measure: streams, at_most: 2, level: quality}]
    control: streams
