title: NVHPC's deep-copy flag takes allocatable members along
guards: >
  With the flag, naming a derived-type variable also maps what its members hold. The member should
  travel once each way.
unwitnessed: true
rules: [data.composite.shallow]
tags: [field, nvhpc]
requires: [separate_memory, deep_copy]
sources:
  fortran: [deep-copy.f90]
values: quality
checks:
  - {measure: upload_bytes, in: compute, equals: 8192, level: quality}
  - {measure: download_bytes, in: compute, equals: 8192, level: quality}
