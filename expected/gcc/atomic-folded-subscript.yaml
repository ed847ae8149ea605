title: A C++ atomic update is not atomic if its subscript works out to a constant
class: silently_wrong
rule: atomic.exclusive
decided_in: section 2.12, lines 2488 to 2490
versions: ">=11, <=17"
reason: >
  No update may be lost. For a target such as `a[i * 3 % 3]`, g++ emits a plain load and then an atomic
  exchange. The same source is right as C.
workaround:
  text: Put the subscript in a variable first.
  program: atomics/constant-subscript/cpp/constant
  replace:
    '#pragma acc atomic update': "    int bin = i * STRIDE % BINS;\n#pragma acc atomic update"
    'bins[i * STRIDE % BINS]': 'bins[bin]'
programs:
  - id: atomics/constant-subscript/cpp/constant
    causes: [{label: every update counts}]
scenarios:
  - meets: '^cpp .*atomic:.* vanishing-subscript'
    causes: [{kind: wrong_value}]
