title: A tiled loop runs whole inside another parallel loop
guards: >
  The elements of a tile must be spread over the levels that its own directive names. Spread over those of
  the whole nest, most of them are never run.
rules: [loop.tile, loop.nesting]
since: "2.0"
tags: [loops, computation, fuzz]
sources:
  fortran: [tile-nested.F90]
  c: [tile-nested.c]
variants:
  vector: {defines: {OUTER: gang worker, INNER: vector tile(8)}}
  worker: {defines: {OUTER: gang, INNER: worker tile(8)}}
  untiled: {defines: {OUTER: gang worker, INNER: vector}}
