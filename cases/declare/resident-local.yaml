# After https://github.com/E3SM-Project/E3SM/issues/4577
title: A procedure's short local array may be device_resident
guards: >
  One kernel fills a table of coefficients and the next reads it. nvfortran crashed on device_resident for short
  arrays.
rules: [declare.device-resident, declare.procedure]
since: "2.0"
tags: [data]
sources:
  fortran: [resident-local.f90]
