title: A tiled loop in or around another parallel loop loses iterations
class: silently_wrong
rule: loop.tile
decided_in: section 2.9.8, lines 2184 to 2192
versions: ">=11, <=17"
reason: >
  Each iteration must run once. GCC spreads the elements of a tile over the levels of the whole nest, not
  those of its own directive, so each thread runs only a part of a tile that is all its own.
workaround:
  text: Leave tile out, or write collapse.
  program: loops/tile-nested/c/vector
  replace:
    'loop INNER': 'loop vector'
programs:
  - id: loops/tile-nested/*/vector
    causes: [{label: each point once}]
  - id: loops/tile-nested/*/worker
    causes: [{label: each point once}]
scenarios:
  - meets: 'loop:.* tile .*(around-loop.*-routine|in-[\w-]+-loop)'
    causes: [{kind: wrong_value}]
