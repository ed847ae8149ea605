title: An empty tiled loop with an index of 1 or 2 bytes runs for the whole range of its type
class: silently_wrong
rule: loop.tile
versions: ">=11, <=16"
reason: >
  A loop whose bounds have crossed has no iterations. GCC takes the negative trip count of a tiled loop as an unsigned
  number of the index's width, so a short from 3 to 0 runs 65,534 times.
workaround:
  text: Use an index of 4 bytes.
  program: loops/tile-empty/c/two-bytes
  replace:
    'for (T k': 'for (int k'
programs:
  - id: loops/tile-empty/*/two-bytes
    causes: [{label: a negative extent}]
scenarios:
  - meets: 'loop:.* tile .*empty .*int(8|16)'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
