title: attach and detach stop the program when the struct is absent
rule: attach.absent.no-op
versions: ">=11, <=16"
reason: >
  With no device copy of the pointer, both must do nothing. libgomp treats it as a fatal error, and
  its routines crash if nothing at all is mapped.
programs:
  - id: attach/struct-absent/*
    causes: [{check: exit, step: 2-enter-data, message: struct not mapped for attach}]
scenarios:
  - meets: '(attach|detach): member .*struct absent'
    causes: [{message: 'struct not mapped|underflow'}, {signal: SIGSEGV}]
