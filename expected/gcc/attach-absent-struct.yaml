title: attach and detach stop the program when the struct is absent
class: crash
rule: attach.absent.no-op
versions: ">=11, <=17"
reason: >
  With no device copy of the pointer, both must do nothing. libgomp treats it as a fatal error, and
  its routines crash if nothing at all is mapped.
workaround:
  text: Attach and detach only while the struct is present.
  program: attach/struct-absent/c
  replace:
    'attach(s.p)': 'attach(s.p) if(acc_is_present(&s, sizeof s))'
    'detach(s.p)': 'detach(s.p) if(acc_is_present(&s, sizeof s))'
    '#include "accord.h"': "#include <openacc.h>\n#include \"accord.h\""
programs:
  - id: attach/struct-absent/*
    causes: [{check: exit, step: 2-enter-data, message: struct not mapped for attach}]
  - id: modern/delete-before-first-use/fortran/unallocated
    causes: [{check: exit, step: clear, message: struct not mapped for detach}]
  - id: modern/delete-before-first-use/fortran/allocated
    causes: [{check: exit, step: clear, message: struct not mapped for detach}]
scenarios:
  - meets: '(attach|detach): member .*struct absent'
    causes: [{message: 'struct not mapped|underflow'}, {signal: SIGSEGV}]
  # For an array of structs, a clause on the member attaches it even so.
  - meets: '^c(pp)? (enter data|data|parallel|kernels|serial) \w+: member .*struct absent, array of structs'
    causes: [{message: struct not mapped for attach}]
  # These clauses detach too.
  - meets: 'exit data (copyout|delete): member .*struct absent'
    causes: [{message: struct not mapped for detach}]
    seldom: true
signatures:
  - failures: [run_failure]
    message: struct not mapped for (acc_)?(attach|detach)
    source: ['acc.*(attach|detach|[\w)\]] ?(\.|->|%) ?[a-z_])']
