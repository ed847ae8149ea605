title: An auto loop in a parallel construct is run in parallel without proof
class: silently_wrong
rule: loop.auto
decided_in: section 2.9.7, lines 2172 to 2174
versions: ">=11, <=17"
reason: >
  auto may become independent only if the compiler proves it. GCC spreads a recurrence over the
  lanes.
workaround:
  text: Write seq on a loop that is not independent.
  program: loops/auto/c
  replace:
    'loop auto': 'loop seq'
  rewrites:
    - {from: '(acc .*loop.*)\bauto\b', to: '${1}seq'}
programs:
  - id: loops/auto/c
    causes: [{label: the recurrence}]
  - id: loops/auto/fortran
    causes: [{label: the recurrence}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['acc .*loop.*\bauto\b']
