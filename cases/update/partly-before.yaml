title: update of a range that starts before its mapping is an error
guards: >
  The first bytes have no device copy. Going on writes before the start of the device block.
rules: [update.errors]
since: "3.2"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 3000}
    b: {len: 3000}
  steps:
    - enter_data: {copyin: [b, a(2000..3000)]}
    - update: {device: [a]}
