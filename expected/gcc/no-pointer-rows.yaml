title: A section over an array of row pointers is rejected
rule: data.section.pointer-rows
versions: ">=11, <=16"
reason: >
  OpenACC 2.0 defines p[0:n][0:m] for a pointer to pointers. GCC accepts only contiguous sections.
programs:
  - id: data/pointer-rows/c
    causes: [{check: build, message: array section is not contiguous}]
