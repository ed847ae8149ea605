title: A pointer to rows is not biased when its section starts after the first row
class: silently_wrong
rule: data.section.bounds
decided_in: section 2.7.1, lines 1585 to 1588
versions: ">=14, <=17"
reason: >
  For p[20:20][:100], the kernel's p must lie 20 rows before the device copy. GCC 14 points it at the
  copy itself, so the kernel works beyond it. A GPU faults only if that memory is not mapped.
workaround:
  text: Start the section at the first row.
  program: arrays/rows-through-pointer/c
  replace:
    'p[20:20]': 'p[0:40]'
  rewrites:
    - {from: '\[([1-9]\d*):(\w+)\]\[', to: '[0:${1} + ${2}]['}
programs:
  - id: arrays/rows-through-pointer/c*
    causes: [{check: exit, step: 1-parallel, message: illegal memory access}, {check: values}]
scenarios:
  - meets: '^c(pp)? \S+ data:.* pointer section matrix offset'
    causes: [{kind: wrong_value}, {check: exit}]
  - meets: '^c(pp)? .*: (allocatable|pointer|member|explicit-shape|assumed-\w+|\w+ dummy) rows'
    causes: [{message: illegal memory access}, {signal: SIGSEGV}, {check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [c, cpp]
    source: ['\(\* *\w+\) *\[', 'acc .*\[ *[1-9a-z]\w* *:']
