title: An array that only shares a present array's name is absent
guards: >
  Presence goes by address, so present on a callee's local array must issue an error. A runtime
  that matched names, or skipped the check, would compute on the wrong storage.
rules: [data.present.absent-error]
tags: [field, error]
requires: [separate_memory]
sources:
  fortran: [same-name.F90]
  c: [same-name.c]
checks:
  - {error: [not_present], in: callee}
variants:
  plain: {}
  control: {defines: {UNCHECKED: 1}, control: error}
