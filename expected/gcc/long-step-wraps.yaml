title: A loop with a long step loses its iterations, or runs others
class: silently_wrong
rule: loop.partition
decided_in: section 2.9.2, lines 2065 to 2067
versions: ">=11, <=17"
reason: >
  A partitioned loop runs the iterations of the sequential one. GCC multiplies the step by a thread's number, or by
  the number of threads, in the counter's type, where the product may wrap around. The bounds and their distance all
  fit the counter. With 32 bits and 3,200 threads, a step of a million is enough.
workaround:
  text: Use a wider counter.
  program: loops/long-step/c
  replace:
    'for (int i': 'for (long long i'
  rewrites:
    - {from: 'for \((((un)?signed|short|int|char|u?int\d+_t) )+(\w+) =', to: 'for (long long ${4} ='}
programs:
  - id: loops/long-step/c
    causes: [{kind: wrong_value, variable: iterations}]
  - id: loops/large-step/c
    causes: [{label: each iteration ran once}]
  - id: loops/large-step/fortran
    causes: [{label: each iteration ran once}]
    versions: ">=14"
scenarios:
  # No generated step is long enough for a counter of 64 bits.
  - meets: 'loop: (gang|worker|vector|no-level)( [a-z-]+| int16| uint32)* large-step'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
    seldom: true
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [c, cpp]
    source: ['acc .*loop', 'for \(.*;.*;.*[+-]=']
