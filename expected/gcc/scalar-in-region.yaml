title: A scalar that is declared inside a data region is copied, not firstprivate
class: silently_wrong
rule: implicit.scalar.firstprivate
decided_in: section 2.6.2, lines 1303 to 1305
versions: ">=11, <=17"
reason: >
  With no clause on it, parallel must leave the host's scalar alone. GCC maps it tofrom, which also
  costs a download with every launch: the H100's trace of streams/queues shows it for a loop counter.
workaround:
  text: Write firstprivate.
  program: attributes/scalar-in-region/c
  replace:
    'num_gangs(1)': 'num_gangs(1) firstprivate(x)'
programs:
  - id: attributes/scalar-in-region/*
    causes: [{label: 'the host''s scalar is unchanged'}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['acc data.*\n(.*\n)*\s*(block|int|double|float)\b.*\n(.*\n)*.*acc (parallel|serial)']
