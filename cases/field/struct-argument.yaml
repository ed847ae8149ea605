title: enter data on a derived-type argument maps the data alone
guards: >
  GCC also mapped a stack slot of the callee (PR103276), which a later call at another depth ran
  into. Nothing may be left after exit data.
rules: [data.copyin.absent, count.dynamic]
since: "2.0"
tags: [field]
sources:
  fortran: [struct-argument.f90]
requires: [separate_memory]
