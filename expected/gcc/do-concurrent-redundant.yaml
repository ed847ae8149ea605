title: Each gang of a parallel construct runs all of a do concurrent
class: allowed
rule: fortran.do-concurrent
versions: ">=11, <=17"
reason: >
  Since OpenACC 3.1 the loop is shared among the gangs. GCC claims 2.6, in which each gang runs all of a loop
  that has no directive.
workaround:
  text: Write a do loop with a loop directive.
  program: loops/do-concurrent/fortran
  replace:
    'do concurrent (i = 1:n)': "!$acc loop\ndo i = 1, n"
programs:
  - id: loops/do-concurrent/fortran
    causes: [{label: each iteration ran once}]
