title: A data clause on part of one column moves a whole column's length
class: doubtful
rule: data.section.contiguous
versions: ">=11, <=17"
reason: >
  The section is contiguous, and GCC accepts it. It then copies as many elements as a column has, and so overwrites
  the host's data after the section. But section 2.7.1 also asks that all dimensions except the last have their
  whole extent, and this section breaks the letter of that.
workaround:
  text: Map the whole column, and update the part with acc_update_self before deleting it.
  program: arrays/part-of-column/fortran
  replace:
    'use accord': "use accord\nuse openacc"
    'copyin(a(1:part, 2:2))': 'copyin(a(:, 2:2))'
    '!$acc exit data copyout(a(1:part, 2:2))': "call acc_update_self(a(1:part, 2))\n!$acc exit data delete(a(:, 2:2))"
programs:
  - id: arrays/part-of-column/fortran
    causes: [{kind: wrong_value, label: the rest of the column is untouched}]
