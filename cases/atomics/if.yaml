title: atomic with a true if is atomic
guards: >
  The clause lets one routine serve shared and private targets. The true case must still exclude.
rules: [v34.atomic-if]
since: "3.4"
tags: [atomics, computation]
sources:
  fortran: [if.f90]
  c: [if.c]
