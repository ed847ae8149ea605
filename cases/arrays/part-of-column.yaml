title: A section that is part of one column moves its own elements only
guards: >
  The section is contiguous, so nothing beside it needs to move. The text also asks for whole extents in all
  dimensions but the last, so a miss is only a warning.
rules: [data.section.contiguous, data.section.bounds]
since: "2.0"
tags: [data, sections]
sources:
  fortran: [part-of-column.f90]
values: quality
builds: quality
