title: A buffer smaller than the array hides part of the staging time
guards: >
  With two buffers, the host fills one while the other is on the bus. Halving the buffer should
  therefore not make the update slower.
unwitnessed: true
rules: [update.transfer]
tags: [field, nvhpc, timing]
requires: [separate_memory, buffer_size]
sources:
  fortran: [two-arrays.F90]
defines: {REPEATS: 15}
variants:
  default-buffer:
    checks: [{measure: step_time, in: send, level: open}]
  half:
    env: {NVCOMPILER_ACC_BUFFERSIZE: "4000000", NV_ACC_BUFFERSIZE: "4000000", PGI_ACC_BUFFERSIZE: "4000000"}
    checks: [{measure: step_time, in: send, relative_to: {variant: default-buffer}, at_most: 1.05, level: quality}]
