title: A section over an array of row pointers is rejected
class: missing_feature
rule: data.section.pointer-rows
versions: ">=11, <=17"
reason: >
  OpenACC 2.0 defines p[0:n][0:m] for a pointer to pointers. GCC accepts only contiguous sections.
workaround:
  text: Keep the rows in one contiguous array.
  program: data/pointer-rows/c
  replace:
    'double *rows[3], **p = rows;': 'static double rows[3][N];'
    'for (int i = 0; i < 3; i++) rows[i] = (double *)calloc(N, sizeof(double));': ''
    'p[0:3][0:N]': 'rows'
    'p[i][j]': 'rows[i][j]'
programs:
  - id: data/pointer-rows/c
    causes: [{check: build, message: array section is not contiguous}]
