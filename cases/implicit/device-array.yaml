title: A CUDA Fortran device array enters a region with no transfer
guards: >
  Device arrays with deviceptr are NVHPC's way to avoid the presence check. The region should
  neither copy nor allocate them.
unwitnessed: true
rules: [data.deviceptr]
tags: [field, nvhpc]
requires: [separate_memory, cuda_fortran]
sources:
  fortran: [device-array.f90]
values: quality
checks:
  - {measure: upload_bytes, in: compute, equals: 0, level: quality}
  - {measure: download_bytes, in: compute, equals: 0, level: quality}
  - {measure: allocations, in: compute, equals: 0, level: quality}
