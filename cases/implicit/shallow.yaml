title: The implicit copy of a structure leaves its pointer's target behind
guards: >
  Only the structure's own bytes are mapped, and its pointer comes back as it went. A silent deep
  copy moves data that the program never asked for.
insensitive: It is about what happens with no clause. The clauses that it has serve other ends.
rules: [data.composite.shallow, implicit.aggregate.copy]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [shallow.F90]
  c: [shallow.c]
checks:
  - {measure: upload_bytes, in: compute, at_most: 8400}
  - {measure: download_bytes, in: compute, at_least: 8192, at_most: 8400}
variants:
  plain: {}
  control: {defines: {COPY_TARGET: 1}, control: upload_bytes}
