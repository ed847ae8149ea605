title: update of partly present data is an error
guards: >
  Only a part has a device copy. Moving the whole would overrun it.
rules: [update.errors]
since: "3.2"
tags: [data]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - enter_data: {copyin: [a(0..2000)]}
    - update: {device: [a]}
