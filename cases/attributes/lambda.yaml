title: A lambda that captures a pointer to present data works in a kernel
guards: >
  The closure is copied in, and its pointer must lead to the device copy. The target may not be
  copied again.
rules: [implicit.lambda]
since: "3.0"
tags: [data]
sources:
  cpp: [lambda.cpp]
requires: [separate_memory]
checks:
  - {measure: upload_bytes, in: run, equals: 0}
