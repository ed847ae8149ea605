title: A data construct's clause on a C++ reference is not seen by the region inside
class: silently_wrong
rule: implicit.visible-clause
decided_in: section 2.6.2, lines 1283 and 1284
versions: ">=14, <=17"
reason: >
  A visible data clause replaces the implicit attribute. GCC makes the reference to a scalar firstprivate
  all the same, so what the kernel writes to it is lost. GCC 11 to 13 are right.
workaround:
  text: Name the reference again on the compute construct.
  program: classes/reference-visible/cpp/data
  replace:
    'copyin(keys)': 'copyin(keys) present(place)'
programs:
  - id: classes/reference-visible/cpp/data
    causes: [{label: the place}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [cpp]
    source: ['acc data', '\w *& *\w+ *[=,)]']
