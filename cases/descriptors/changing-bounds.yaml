title: Each call's kernel sees that call's descriptor
guards: >
  Keeping a descriptor on the device saves an upload per launch, but successive calls reuse its
  address for other bounds. A stale one sends the kernel to the previous call's elements.
insensitive: The implicit clause finds the same data. The case is about the form of the argument.
rules: [count.subrange]
tags: [field]
requires: [separate_memory]
sources:
  fortran: [changing-bounds.f90]
checks:
  - {measure: upload_bytes, in: call, equals: 0}
