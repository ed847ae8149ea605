title: A range that reaches beyond a mapped section is an error
guards: >
  The runtime cannot extend a mapping. Copying the whole would overrun the device block.
rules: [data.partly-present]
since: "3.2"
tags: [data]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - enter_data: {copyin: [a(0..2000)]}
    - enter_data: {copyin: [a(1000..3000)]}
