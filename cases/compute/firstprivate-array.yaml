title: A firstprivate array starts from the host's values in every gang
guards: >
  The array is also present, with older values. Those must not be used.
rules: [compute.firstprivate]
since: "1.0"
tags: [compute]
sources:
  fortran: [firstprivate-array.f90]
