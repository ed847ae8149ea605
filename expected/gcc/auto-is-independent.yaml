title: An auto loop in a parallel construct is run in parallel without proof
rule: loop.auto
versions: ">=11, <=16"
reason: >
  auto may become independent only if the compiler proves it. GCC spreads a recurrence over the
  lanes.
programs:
  - id: loops/auto/c
    causes: [{label: the recurrence}]
