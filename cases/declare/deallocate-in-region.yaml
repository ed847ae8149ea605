title: Deallocating a declared array inside a region that holds it is an error
guards: >
  The region still needs the device copy. Freeing it would leave the table pointing at nothing.
rules: [declare.allocatable.deallocate]
since: "3.2"
tags: [data]
scenario:
  arrays:
    g: {len: 1000, scope: global, declare: create, storage: allocatable}
    b: {len: 1000}
  steps:
    - allocate: g
    - data:
        present: [g]
        steps:
          - deallocate: g
