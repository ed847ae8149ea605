title: A routine with a loop directive crashes the compiler when host code inlines it
class: crash
rule: routine.level.exactly-one
versions: ">=16, <=17"
reason: >
  A routine is compiled for the host as well, and host code may call it. GCC inlines it there with
  its loop directive still in it, and then crashes. -fno-inline avoids that.
workaround:
  text: Build with -fno-inline.
  program: reject/orphan-gang-reduction/c
  flags: [-fno-inline, -DACCORD_LEGAL]
programs:
  - id: reject/orphan-gang-reduction/c
    causes: [{check: build, message: 'internal compiler error: in expand_UNIQUE'}]
    optimisation: [O2, O3, Ofast]
