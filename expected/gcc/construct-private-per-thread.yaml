title: A variable in a compute construct's private clause is not shared by the gang's threads
class: silently_wrong
rule: compute.private
decided_in: section 2.5.13, lines 1196 and 1197
versions: ">=11, <=17"
reason: >
  private and firstprivate give each gang one copy, which its worker and vector loops must all see. So does the
  clause of a seq loop that one thread of the gang runs. GCC keeps it on each thread's own stack, so what they
  store is lost. So is what the first thread stores inside a routine that gets the variable as an argument.
workaround:
  text: From GCC 12 on, put the clause on the gang loop. Let a routine change a local copy of its argument.
  program: compute/gang-scratch/c/construct
  replace:
    ' ON_CONSTRUCT': ''
    'ON_GANGS': 'private(row)'
programs:
  - id: compute/gang-scratch/*/construct
    causes: [{label: the reversed rows}]
  - id: compute/gang-scratch/*/seq-loop
    causes: [{label: the reversed rows}]
  - id: routines/changed-argument/*/by-routine
    causes: [{label: every lane saw the new time}]
scenarios:
  - meets: 'private:.* (seq|on-construct) .*written-in-parallel'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
  - meets: 'private:.* written-in-routine'
    causes: [{kind: wrong_value}]
