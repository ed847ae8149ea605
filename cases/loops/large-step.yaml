title: A short loop with a large step runs only its own iterations
guards: >
  A loop over the blocks of a long array has few iterations and a large step. The threads that get no iteration
  must stay idle, even where their number times the step does not fit the counter's type.
rules: [loop.partition]
tags: [loops, fuzz]
sources:
  c: [large-step.c]
  fortran: [large-step.f90]
