title: A construct whose statements are optimised away still maps its data
guards: >
  With a parameter of 0 the body does nothing, and the kernel reads no argument. The runtime needs the
  addresses of the clauses all the same.
rules: [data.copy.absent]
since: "2.0"
tags: [data, fuzz]
kernels: false
sources:
  c: [nothing-left.c]
variants:
  undamped: {defines: {DAMPING: 0}}
  damped: {defines: {DAMPING: 1}}
