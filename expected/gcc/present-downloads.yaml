title: A present clause that makes the last release downloads the data
rule: data.present.counts
versions: ">=13, <=16"
reason: >
  present never copies. The libgomp of GCC 14, which Debian also uses for GCC 13, downloads the
  array and overwrites the host's values.
programs:
  - id: counters/present-releases/*
    symptoms: ['^values: wrong: a ', '^transfers in 2-data-end: download of 8000 bytes']
scenarios:
  - meets: 'end data present: .*, structured(,|$)'
    symptom: '^(transfers|values)'
  - meets: '(end data present: .*, subrange|declare present: )'
    symptom: '^transfers in (\S+-end|\S+-return): download'
    seldom: true
