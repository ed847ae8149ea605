title: A region that calls a routine with a vector loop may ask for more lanes than a warp has
guards: >
  The routine was compiled with no knowledge of the caller's vector length. The compiler must make the two
  agree, if need be by using fewer lanes.
rules: [compute.workers-vector, routine.level.nesting]
since: "2.0"
tags: [routines, fuzz]
# So that the routine is not inlined.
flags: [-O0]
sources:
  fortran: [long-vector.F90]
  c: [long-vector.c]
variants:
  one-warp: {defines: {LANES: 32}}
  four-warps: {defines: {LANES: 128}}
