title: The profiling interface reports no create or delete
rule: prof.create-delete
versions: ">=11, <=16"
reason: >
  Each mapping's start and end must be reported. libgomp never sends these events.
programs:
  - id: profiling/create-delete/c
    causes: [{label: one create and one delete}]
