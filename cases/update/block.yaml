title: An update of a block of a matrix stays within its rows
guards: >
  The block has gaps between its runs. Every named element must arrive, and no row outside may
  change.
rules: [update.noncontiguous]
since: "2.0"
tags: [data]
scenario:
  arrays:
    a: {shape: [600, 8]}
  steps:
    - enter_data: {copyin: [a]}
    - parallel: {present: [a], do: a += 1}
    - update: {self: [a(100..400; 2..5)]}
    - exit_data: {delete: [a]}
