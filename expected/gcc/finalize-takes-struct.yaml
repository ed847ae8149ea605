title: exit data finalize on a member also releases its struct
class: crash
rule: count.finalize
versions: ">=11, <=16"
reason: >
  Only the named data may be released. The struct is gone afterwards, and the next construct that
  needs it stops the program.
workaround:
  text: Release the member without finalize, once for each entry.
  program: attach/finalize-member/c
  replace:
    ' finalize': ''
programs:
  - id: attach/finalize-member/*
    causes: [{check: exit, step: 4-parallel, message: present clause}]
scenarios:
  - meets: 'exit data (copyout|delete|detach): member .*, attached'
    causes:
      - {message: 'struct not mapped|present clause'}
      - {check: values}
      - {check: transfers}
      - {check: error}
    seldom: true
