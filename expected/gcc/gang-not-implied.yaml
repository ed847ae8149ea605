title: Each gang runs all of an outermost vector loop
class: allowed
rule: loop.gang.implied
versions: ">=11, <=17"
reason: >
  Since OpenACC 3.1 such a loop is also shared among the gangs. GCC claims 2.6, in which a loop has only the
  levels that it names.
workaround:
  text: Write gang on the loop too.
  program: loops/gang-implied/c
  replace:
    'loop vector': 'loop gang vector'
programs:
  - id: loops/gang-implied/*
    causes: [{label: each iteration ran once}]
