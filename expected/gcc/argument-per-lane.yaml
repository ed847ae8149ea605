title: A routine's vector loop does not see what the routine stored in a private argument
class: silently_wrong
rule: compute.firstprivate
versions: ">=11, <=16"
reason: >
  A gang has one copy of the variable, which all its lanes must see. GCC keeps it on each thread's own stack, and
  copies the first lane's to the others before the call. What that lane stores inside the routine never reaches them.
workaround:
  text: Let the routine work on a local copy of the argument.
  program: routines/changed-argument/c/by-routine
  replace:
    '  *time += 5;': '  int now = *time + 5;'
    'stamps[i] += *time': 'stamps[i] += now'
programs:
  - id: routines/changed-argument/*/by-routine
    causes: [{label: every lane saw the new time}]
scenarios:
  - meets: 'private:.* written-in-routine'
    causes: [{kind: wrong_value}]
