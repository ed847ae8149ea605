title: One directive cannot map members of two array elements unless their indices ascend
class: crash
rule: attach.by-data-clause
versions: ">=14, <=17"
reason: >
  The members are different data, and the order of clauses has no meaning. With indices that are
  variables, libgomp stops unless the elements are in ascending order, or in GCC 14 the same. GCC 13
  runs the program.
workaround:
  text: Map each element's members in a directive of its own.
  program: modern/sibling-members/fortran/variable-indices
  replace:
    '#ifdef APART': '#if 1'
programs:
  - id: modern/sibling-members/fortran/variable-indices
    causes: [{check: exit, message: Mapped array elements must be the same}]
