title: update of a member's target also updates the pointer
rule: update.transfer
versions: ">=11, <=16"
reason: >
  Only the named range may move. GCC also writes the device copy of the pointer, so it stops if the
  struct is absent, and leaves a device address in it otherwise.
programs:
  - id: update/member-alone/*
    causes:
      - {check: exit, step: 3-update, message: is not mapped}
      - {check: exit, step: 4-update, message: is not mapped}
scenarios:
  - meets: 'update device: member'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
