title: A pointer member that reaches a kernel as a pointer argument comes back as a device address
class: doubtful
rule: detach.on-release
versions: ">=12, <=17"
reason: >
  The argument shares the member's descriptor, which lies in the present struct. GCC writes the device address
  into it and never restores it, so the struct's download gives that address to the host. Section 1.18 defers
  Fortran pointers in data clauses.
workaround:
  text: Enter the struct with copyin, so that it is not copied back.
scenarios:
  - meets: '^fortran (end data copy|exit data copyout): struct .*unattached'
    causes: [{check: exit, signal: SIGSEGV}]
    seldom: true
