title: The start of an async compute construct is reported as synchronous
class: silently_wrong
rule: prof.fields
versions: ">=11, <=17"
reason: >
  The async field must hold the construct's queue. libgomp fills it in only after the callback.
workaround:
  text: None. A tool cannot get the queue from this event.
programs:
  - id: profiling/fields/c
    causes: [{label: 'the queue, and explicit'}]
  - id: profiling/fields/fortran
    causes: [{label: the queue}]
