title: Loop indices and block locals are private without a clause
guards: >
  The inner index and the temporary are used by every iteration at once. Sharing either mixes the
  rows.
insensitive: It is about what happens with no clause. The clauses that it has serve other ends.
rules: [implicit.predetermined]
since: "2.0"
tags: [compute]
sources:
  fortran: [predetermined.f90]
  c: [predetermined.c]
