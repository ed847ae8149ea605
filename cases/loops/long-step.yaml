title: A loop may have a step so long that one for each thread would overflow its counter
guards: >
  The bounds, their distance and every value of the counter fit an int. Only the threads that have no iteration would
  start past its end, and they must run nothing.
rules: [loop.partition]
since: "1.0"
tags: [loops, computation]
sources:
  c: [long-step.c]
