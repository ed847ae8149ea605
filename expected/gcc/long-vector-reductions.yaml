title: Reductions of a 4-byte and an 8-byte variable fault in a vector of several warps
class: crash
rule: loop.reduction.timing
versions: ">=11, <=17"
reason: >
  Such a vector combines through shared memory, with a part for each worker. GCC does not round a part's size
  up to its alignment, so the second worker's 8-byte variable is misaligned.
workaround:
  text: Use a vector length of 32, or variables of one size.
  program: reductions/long-vector-sizes/c/two-warps
  replace:
    'int count': 'long count'
programs:
  - id: reductions/long-vector-sizes/c/two-warps
    causes: [{message: misaligned address}]
scenarios:
  - meets: 'reduction: [a-z ]*(vector|no-level|tile) .*long-vector'
    causes: [{message: misaligned address}]
    seldom: true
