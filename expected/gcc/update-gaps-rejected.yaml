title: C and C++ reject an update of a section with gaps
rule: update.noncontiguous
versions: ">=11, <=16"
reason: >
  Gaps are legal in update. GCC applies the restriction of the data clauses.
programs:
  - id: update/block/c*
    causes: [{check: build, message: array section is not contiguous}]
