title: A gang routine may hold a tiled nest
guards: >
  A routine may hold any loop directive of its level. The sizes do not divide the extents, and each point must
  run once.
insensitive: Any schedule must give the same values, so none may be demanded.
rules: [loop.tile]
since: "2.0"
tags: [loops, routines, fuzz]
sources:
  c: [tiled.c]
