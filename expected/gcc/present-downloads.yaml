title: A present clause that makes the last release downloads the data
class: silently_wrong
rule: data.present.counts
decided_in: section 2.7.5, lines 1765 to 1767
versions: ">=13, <=17"
reason: >
  present never copies. The libgomp of GCC 14, which Debian also uses for GCC 13, downloads the
  array and overwrites the host's values.
workaround:
  text: Make the last release with exit data delete, after the region.
  program: counters/present-releases/c
  replace:
    '#pragma acc exit data copyout(a)': ''
    '  accord_check(acc_is_present': "#pragma acc exit data delete(a)\naccord_check(acc_is_present"
programs:
  - id: counters/present-releases/*
    causes:
      - {kind: wrong_value, variable: a}
      - {check: transfers, step: 2-data-end, direction: download, value: 8000}
scenarios:
  - meets: 'end data present: .*, structured(,|$)'
    causes: [{check: transfers}, {check: values}]
  - meets: '(end data present: .*, subrange|declare present: )'
    causes:
      - {check: transfers, step: '*-end', direction: download}
      - {check: transfers, step: '*-return', direction: download}
    seldom: true
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['acc .*present\s*\(', 'exit data|acc_delete']
