title: update of a member's target also updates the pointer
class: crash
rule: update.transfer
versions: ">=11, <=17"
reason: >
  Only the named range may move. GCC also writes the device copy of the pointer, so it stops if the
  struct is absent, and leaves a device address in it otherwise. For an attached Fortran allocatable that is the
  address of its own descriptor, so kernels then read garbage or fault.
workaround:
  text: Update through a plain pointer to the same data.
  program: update/member-alone/c
  replace:
    's.p = a;': 'double *p = s.p = a;'
    'self(s.p[': 'self(p['
    'device(s.p[': 'device(p['
programs:
  - id: update/member-alone/c*
    causes:
      - {check: exit, step: 3-update, message: is not mapped}
      - {check: exit, step: 4-update, message: is not mapped}
  # In Fortran the address written is that of the member's descriptor, which kernels then read as data.
  - id: apps/column-physics/fortran/update-member
    causes:
      - {check: exit, step: physics, message: illegal memory access}
      - {kind: wrong_value}
scenarios:
  - meets: 'update device: member'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
