title: A reduction of 1, 2 or 16 bytes never ends in a vector of several warps
class: crash
rule: compute.reduction.operators
versions: ">=11, <=17"
reason: >
  Such a vector combines through shared memory, and for these sizes each lane takes a spin lock. On a chip the lane
  that holds the lock waits for the lanes that spin on it. The virtual GPU lets it go on.
workaround:
  text: Use a vector length of 32, or a variable of 4 or 8 bytes.
  program: reductions/long-vector-short/c/two-warps
  replace:
    'short total': 'int total'
programs:
  - id: reductions/long-vector-short/*/two-warps
    causes: [{signal: SIGALRM}]
    intermittent: true
scenarios:
  - meets: 'reduction: [a-z ]*(vector|no-level|tile) .*(int8|int16|logical|complex64).* long-vector'
    causes: [{signal: SIGALRM}]
