title: gfortran crashes on a loop whose bound calls a function twice with the same argument
class: crash
rule: loop.partition
versions: ">=11, <=17"
reason: >
  The bound is an invariant integer expression, which is all that a loop directive asks. From -O1 on, the front end evaluates
  the call once, in a block that it puts between the directive and its loop.
workaround:
  text: Compute the bound in a variable first, or build with -fno-frontend-optimize.
  program: loops/repeated-call/fortran/twice
  replace:
    'order = given': 'order = abs(given)*(abs(given) + 1)/2'
    'abs(order)*(SECOND + 1)/2': 'order'
programs:
  - id: loops/repeated-call/fortran/twice
    causes: [{check: build, message: 'internal compiler error: in gfc_trans_omp_do'}]
scenarios:
  - meets: '^fortran -O[123] loop: (gang|worker|vector|seq|no-level).* repeated-call'
    causes: [{check: build, message: 'in gfc_trans_omp_do'}]
