title: A private automatic array of a vector loop is overwritten by the frames of the routines that it calls
class: crash
rule: loop.private
versions: ">=15, <=17"
reason: >
  Each lane must get its own copy. GCC grows the stack in the first lane alone and gives all lanes that
  address, so in the others the array lies where a call puts its frame. The virtual GPU gives a warp's
  calls one stack depth, which hides that.
workaround:
  text: Give the array a constant size.
  program: apps/column-physics/fortran/run-time-levels
  replace:
    'dimension(m%grid%levels) :: mass': 'dimension(max_levels) :: mass'
programs:
  - id: apps/column-physics/fortran/run-time-levels
    causes: [{check: exit, step: physics, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
    intermittent: true
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['\bprivate\s*\(', 'acc routine']
