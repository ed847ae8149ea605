title: present stops the program for an allocatable that a routine released
guards: >
  It was entered by a directive. What is left of its descriptor on the device must not be taken for the array.
rules: [data.present.absent-error, api.copyout-delete]
since: "2.0"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000, storage: allocatable}
  steps:
    - enter_data: {copyin: [a]}
    - acc_delete: {data: a}
    - data:
        present: [a]
        steps:
          - host: a += 1
