title: C and C++ reject an update of a section with gaps
class: refuses_valid_code
rule: update.noncontiguous
versions: ">=11, <=17"
reason: >
  Gaps are legal in update. GCC applies the restriction of the data clauses.
workaround:
  text: Update one row at a time.
  program: update/block/c
  replace:
    '#pragma acc update self(a[2:3][100:300])': "for (int j = 2; j < 5; j++) {\n#pragma acc update self(a[j:1][100:300])\n}"
programs:
  - id: update/block/c*
    causes: [{check: build, message: array section is not contiguous}]
scenarios:
  - meets: '^c(pp)? update \w+: .* gaps'
    causes: [{check: build, message: array section is not contiguous}]
