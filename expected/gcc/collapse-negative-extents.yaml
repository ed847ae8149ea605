title: A collapsed or tiled loop with a negative extent runs iterations
class: silently_wrong
rule: loop.collapse
decided_in: section 2.9.1, lines 2029 and 2030
versions: ">=11, <=17"
reason: >
  A nest with an empty loop has no iterations. For collapse and tile, GCC does not raise a negative trip count to
  zero. So extents of -8 and -9 multiply to 72 iterations, with indices outside the bounds. A single count is kept
  unsigned in the width of the index, so a tiled loop of a short from 3 to 0 runs 65,534 times.
workaround:
  text: Keep each upper bound from falling below the lower one.
  program: loops/empty/c/collapse
  replace:
    'y_end = ny - halo': 'y_end = ny - halo < halo ? halo : ny - halo'
  rewrites:
    - {from: '(for \((\w+ )*\w+ = ([^;]+); \w+ <) ([^;]+);', to: '${1} ((${4}) < (${3}) ? (${3}) : (${4}));'}
    - {from: '(?i)^( *do \w+ = ([^,\n]+),) ([^,\n]+)$', to: '${1} max(${3}, ${2} - 1)'}
programs:
  - id: loops/empty/*/collapse
    causes: [{label: two negative extents}]
  - id: loops/empty/*/tile
    causes: [{label: two negative extents}]
  - id: loops/tile-empty/*/two-bytes
    causes: [{label: a negative extent}]
scenarios:
  - meets: 'loop:.* negative-extents'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
  - meets: 'loop:.* tile .*empty .*int(8|16)'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['(collapse|tile)\s*\(']
