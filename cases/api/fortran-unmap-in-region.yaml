title: In Fortran, acc_unmap_data inside a region that holds the data is an error
guards: >
  The region's end would look for a mapping that is gone. The routine must refuse.
rules: [api.unmap]
since: "3.3"
tags: [api]
sources:
  fortran: [fortran-unmap-in-region.f90]
requires: [separate_memory]
checks:
  - {error: [present], in: unmap}
