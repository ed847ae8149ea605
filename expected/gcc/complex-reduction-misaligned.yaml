title: A reduction of a single-precision complex faults if the variable is not aligned to 8 bytes
class: crash
rule: compute.reduction.operators
versions: ">=11, <=17"
reason: >
  The type is aligned to 4 bytes, and libgomp packs a construct's variables accordingly. GCC combines the
  gangs' results with one 64-bit compare-and-swap, which needs 8.
workaround:
  text: Map each such variable in a directive of its own.
  program: reductions/complex-after-integer/c/single
  replace:
    '#pragma acc parallel loop': "#pragma acc data copy(first)\n#pragma acc data copy(second)\n#pragma acc parallel loop"
programs:
  - id: reductions/complex-after-integer/*/single
    causes: [{message: misaligned address}]
scenarios:
  - meets: 'reduction:.* complex32'
    causes: [{message: misaligned address}]
    seldom: true
