title: A nest keeps its threads when one-dimensional loops share its kernels region
guards: >
  PGI ran a nest's inner loop in sequence once other loops joined the region, though it was parallel
  when alone. The launch should have about the same shape either way.
insensitive: It compares two programs, and GCC gives both the same launch with or without these clauses.
rules: [compute.kernels.sequence, loop.independence]
tags: [field, kernels]
sources:
  fortran: [nest.F90]
defines: {SIDE: 96, REPEATS: 1}
checks:
  - {measure: gangs, in: nest, level: open}
  - {measure: block_threads, in: nest, level: open}
variants:
  alone: {}
  among:
    defines: {AMONG: 1}
    checks: [{measure: threads, in: nest, relative_to: {variant: alone}, at_least: 0.5, level: quality}]
