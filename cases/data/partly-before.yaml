title: A range that starts before a mapped section is an error
guards: >
  Its end lies inside the mapping, so a check of the end alone passes. A kernel would then address
  memory before the device block.
rules: [data.partly-present]
since: "3.2"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - enter_data: {copyin: [a(2000..3000)]}
    - enter_data: {copyin: [a]}
