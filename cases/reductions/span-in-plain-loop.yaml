title: A reduction across workers and lanes may be repeated by a plain loop
guards: >
  The plain loop's branch surrounds the whole worker loop, and all threads must take it together at each level of optimisation.
rules: [loop.reduction.timing]
since: "2.6"
tags: [reductions, computation, fuzz]
sources:
  c: [span-in-plain-loop.c]
variants:
  level-1: {flags: [-O1]}
  level-2: {flags: [-O2]}
