title: An absent optional argument is ignored by data clauses
guards: >
  The kernel asks present() for itself. The clause must not follow the null address.
insensitive: It is about something that must do nothing here, which is also what its absence does.
rules: [fortran.optional]
since: "2.6"
tags: [routines]
sources:
  fortran: [optional.f90]
