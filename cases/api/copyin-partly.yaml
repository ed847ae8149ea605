title: acc_copyin of partly present data is an error
guards: >
  The range overlaps a mapping and reaches beyond it. No second mapping may be made.
rules: [api.data.errors]
since: "3.2"
tags: [api]
scenario:
  arrays:
    a: {len: 3000}
  steps:
    - acc_copyin: {data: a(0..2000)}
    - acc_copyin: {data: a(1000..3000)}
