title: The number of chunks follows NVHPC's buffer size
guards: >
  A buffer of half an array's size made four copies of two arrays. The setting is documented, and
  users tune transfers with it.
unwitnessed: true
rules: [update.transfer]
tags: [field, nvhpc]
requires: [separate_memory, buffer_size]
sources:
  fortran: [two-arrays.F90]
defines: {REPEATS: 1}
checks:
  - {measure: upload_bytes, in: send, equals: 16000000}
variants:
  half:
    env: {NVCOMPILER_ACC_BUFFERSIZE: "4000000", NV_ACC_BUFFERSIZE: "4000000", PGI_ACC_BUFFERSIZE: "4000000"}
    checks:
      - {measure: uploads, in: send, equals: 4, level: quality}
      - {measure: largest_copy, in: send, at_most: 4000000, level: quality}
  quarter:
    env: {NVCOMPILER_ACC_BUFFERSIZE: "2000000", NV_ACC_BUFFERSIZE: "2000000", PGI_ACC_BUFFERSIZE: "2000000"}
    checks:
      - {measure: uploads, in: send, equals: 8, level: quality}
      - {measure: largest_copy, in: send, at_most: 2000000, level: quality}
