title: Clauses after device_type apply to that type alone
guards: >
  Portable code tunes for several devices in one directive. The clause for * must replace the
  default, so the gang-redundant count is at most 2.
rules: [syntax.device-type]
since: "2.0"
tags: [general]
sources:
  fortran: [device-type.f90]
  c: [device-type.c]
