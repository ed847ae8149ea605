title: A worker and vector reduction in a plain loop crashes the compiler at -O1
class: crash
rule: loop.reduction.timing
versions: ">=11, <=14"
reason: >
  The program is valid. The nvptx back end crashes in its own pass.
workaround:
  text: Build at -O2, or put the reduction on one loop.
  program: reductions/span-in-plain-loop/c/level-1
  replace:
    '#pragma acc loop worker reduction(+:count)': ''
programs:
  - id: reductions/span-in-plain-loop/c/level-1
    causes: [{check: build, message: 'internal compiler error: Segmentation fault'}]
scenarios:
  - meets: '-O1 reduction: worker .*spanning'
    causes: [{message: 'internal compiler error: Segmentation fault'}]
    seldom: true
