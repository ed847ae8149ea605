title: With a long step, threads that have no iteration wrap around and run some
class: silently_wrong
rule: loop.partition
versions: ">=11, <=17"
reason: >
  A partitioned loop runs the iterations of the sequential one. GCC works out each thread's first value in the
  counter's type. For a thread far past the last iteration that overflows, and can land within the bounds again.
  The bounds and their distance all fit the counter.
workaround:
  text: Use a wider counter.
  program: loops/long-step/c
  replace:
    'for (int i': 'for (long long i'
programs:
  - id: loops/long-step/c
    causes: [{kind: wrong_value, variable: iterations}]
