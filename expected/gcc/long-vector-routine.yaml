title: A region with a vector length over 32 faults in a routine that has a vector loop
class: crash
rule: compute.workers-vector
versions: ">=11, <=17"
reason: >
  A routine is compiled for vectors of one warp. GCC means to lower the caller's vector length to match, but
  misses the call if one of a built-in function, such as an atomic operation, comes first.
workaround:
  text: Leave vector_length out, or give 32.
  program: routines/long-vector/c/four-warps
  replace:
    'vector_length(LANES)': 'vector_length(32)'
programs:
  - id: routines/long-vector/*/four-warps
    causes: [{message: illegal memory access}]
scenarios:
  - meets: 'routine: (gang|worker|vector).* long-vector'
    causes: [{message: illegal memory access}, {kind: wrong_value}]
