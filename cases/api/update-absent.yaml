title: acc_update_device of absent data is an error
guards: >
  The routine has no if_present form. Silence would hide a missing enter data.
rules: [api.update]
since: "2.0"
tags: [api]
scenario:
  arrays:
    a: {len: 1000}
    b: {len: 1500}
  steps:
    - enter_data: {copyin: [b]}
    - acc_update_device: {data: a}
