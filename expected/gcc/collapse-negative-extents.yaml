title: A collapsed or tiled nest of two empty loops runs iterations
class: silently_wrong
rule: loop.collapse
versions: ">=11, <=16"
reason: >
  A nest with an empty loop has no iterations. GCC multiplies the trip counts without raising negative ones to
  zero, so extents of -8 and -9 give 72 iterations, with indices outside the bounds.
workaround:
  text: Keep each upper bound from falling below the lower one.
  program: loops/empty/c/collapse
  replace:
    'y_end = ny - halo': 'y_end = ny - halo < halo ? halo : ny - halo'
programs:
  - id: loops/empty/*/collapse
    causes: [{label: two negative extents}]
  - id: loops/empty/*/tile
    causes: [{label: two negative extents}]
scenarios:
  - meets: 'loop:.* negative-extents'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
