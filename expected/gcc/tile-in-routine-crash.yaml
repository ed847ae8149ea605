title: A tiled loop in a routine crashes a compiler that is built with its checks on
class: crash
rule: loop.tile
versions: "17"
reason: >
  A routine may hold any loop directive of its level. For one with tile, GCC leaves wrong dominators behind,
  and its own check stops it. One loop under `loop gang tile(2)` is enough. Releases are built without that check.
workaround:
  text: Give -fno-checking, or write collapse.
  program: routines/tiled/c
  replace:
    'tile(8, 4)': 'collapse(2)'
programs:
  - id: routines/tiled/c
    causes: [{check: build, message: 'dominator of \d+ should be'}]
scenarios:
  - meets: 'loop:.* tile .*in-\w+-routine'
    causes: [{check: build, message: 'dominator of \d+ should be'}]
