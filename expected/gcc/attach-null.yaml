title: attach stops the program when the pointer is null
class: allowed
rule: attach.null
versions: ">=11, <=12"
reason: >
  Since OpenACC 3.2 a null pointer in a clause is no error. GCC claims 2.6, which does not say what attaching
  one does, and libgomp stops.
workaround:
  text: Attach a pointer only while it has a target.
  program: attach/null/c
  replace:
    'attach(s.p)': 'attach(s.p) if(s.p)'
programs:
  - id: attach/null/*
    causes: [{check: exit, step: 2-enter-data, message: attempt to attach null pointer}]
signatures:
  - failures: [run_failure]
    message: attempt to attach null pointer
