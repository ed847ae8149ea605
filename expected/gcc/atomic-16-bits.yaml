title: A 16-bit atomic update with a negative result overwrites the next element
class: silently_wrong
rule: atomic.exclusive
decided_in: section 2.12, lines 2630 and 2631
versions: ">=11, <=17"
reason: >
  An atomic update may change its own location only. GCC builds it from a 32-bit one, and the sign
  bits of the result end up in the neighbour.
workaround:
  text: Use a 32-bit type for atomic updates.
  program: atomics/narrow/c
  replace:
    'short wide': 'int wide'
  rewrites:
    - {from: '\b(unsigned )?short( int)?\b|\bu?int16_t\b', to: 'int'}
    - {from: '(?i)\binteger ?\((kind ?= ?)?(2|int16)\)', to: 'integer'}
programs:
  - id: atomics/narrow/c
    causes: [{label: the neighbours}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['acc atomic', 'short|int16_t']
