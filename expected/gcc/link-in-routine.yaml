title: A routine cannot use a global in declare link
rule: routine.restrictions
versions: ">=11, <=16"
reason: >
  link is one of the clauses that make a global usable in a routine. GCC rejects the use.
programs:
  - id: routines/linked-global/c
    causes: [{check: build, message: 'with ''link'' clause used in ''routine'' function'}]
