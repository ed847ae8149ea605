title: The shutdown directive drops mapped data without a download
guards: >
  Programs end with it so that a profiler can write its files. The host array must keep its own values, and
  the program must still end cleanly.
rules: [device.shutdown]
since: "2.5"
tags: [devices]
sources:
  fortran: [shutdown-directive.f90]
requires: [separate_memory]
