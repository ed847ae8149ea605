title: A scalar with no clause on kernels is copied back
guards: >
  kernels differs from parallel here. Treating both alike loses the result.
insensitive: It is about what happens with no clause. The clauses that it has serve other ends.
rules: [implicit.scalar.kernels-copy]
since: "1.0"
tags: [data]
scenario:
  arrays:
    a: {len: 1000}
  scalars:
    x: {value: 3}
  steps:
    - kernels: {copy: [a], do: [x += 4, a += x]}
