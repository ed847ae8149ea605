title: Arrays in PGI's mirror directive are updated on one stream
guards: >
  This is the dialect in which a second stream was first seen, with CUDA Fortran enabled and a loop
  that reads one fixed element. The release that was to correct it still had it.
unwitnessed: true
rules: [async.argument]
tags: [field, fixed-form, common-block, nvhpc]
requires: [separate_memory, mirror]
sources:
  fortran: [mirror.F]
values: quality
checks:
  - {measure: streams, at_most: 1, level: quality}
variants:
  fixed-element: {defines: {ELEMENT: last}}
  cuda-fixed-element: {defines: {ELEMENT: last}, requires: [cuda_fortran]}
  cuda-indexed-element: {defines: {ELEMENT: i}, requires: [cuda_fortran]}
