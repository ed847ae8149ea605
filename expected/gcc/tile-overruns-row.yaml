title: A tiled nest runs past the end of its inner loop, and leaves out other points
class: silently_wrong
rule: loop.tile
decided_in: section 2.9.8, lines 2184 to 2188
versions: ">=11, <=17"
reason: >
  Each iteration must run once. GCC cuts the flattened nest into runs of one tile's volume, splits a run's
  start and the offset within it into indices separately, and adds them with no carry. Where a run crosses
  the end of a row, the inner index passes its bound. A sweep of a whole array hides that, as the next row
  follows.
workaround:
  text: Write collapse.
  program: loops/tile-interior/c/partial-tiles
  replace:
    'tile(8, 4)': 'collapse(2)'
  rewrites:
    - {from: '\btile ?\([^,()]*,[^,()]*\)', to: 'collapse(2)'}
    - {from: '\btile ?\([^,()]*,[^,()]*,[^,()]*\)', to: 'collapse(3)'}
programs:
  - id: loops/tile-interior/*/partial-tiles
    causes: [{label: 'the interior once, and the halo never'}]
scenarios:
  - meets: 'loop:.* tile-across-rows'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['tile\s*\(']
