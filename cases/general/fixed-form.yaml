# After https://github.com/llvm/llvm-project/pull/69970
# After https://github.com/llvm/llvm-project/pull/217174
title: Fixed form has three sentinels, and its loops may end at a label
guards: >
  A sentinel that is not recognised is only a comment. The byte counts show that each was obeyed.
rules: [syntax.format]
since: "2.0"
tags: [general, fixed-form]
sources:
  fortran: [fixed-form.f]
requires: [separate_memory]
checks:
  - {measure: upload_bytes, in: send, equals: 8000}
  - {measure: download_bytes, in: fetch, equals: 8000}
