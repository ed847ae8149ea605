title: The profiling interface reports no create or delete
class: missing_feature
rule: prof.create-delete
versions: ">=11, <=17"
reason: >
  Each mapping's start and end must be reported. libgomp never sends these events.
workaround:
  text: None within OpenACC. A tracer of the driver sees the allocations.
programs:
  - id: profiling/create-delete/c
    causes: [{label: one create and one delete}]
  - id: profiling/create-delete/fortran
    causes: [{label: one create and one delete}]
