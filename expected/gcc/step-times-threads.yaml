title: A loop with a large step loses its iterations, or runs others
class: silently_wrong
rule: loop.partition
versions: ">=11, <=17"
reason: >
  A partitioned loop runs the iterations of the sequential one. GCC multiplies the step by the number of threads
  in the counter's type, where the product may wrap around. With a 32-bit counter and 3,200 threads, a step of a
  million is enough. Fortran has it since GCC 14.
workaround:
  text: Use a 64-bit counter.
scenarios:
  - meets: 'loop: (gang|worker|vector|no-level).* large-step'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
    seldom: true
