title: no_create leaves an absent allocatable absent
guards: >
  Its descriptor must not be mapped in its place. The region must simply run.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [data.no-create.absent]
since: "2.6"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000, storage: allocatable}
  steps:
    - data:
        no_create: [a]
        steps:
          - acc_is_present: {data: a}
