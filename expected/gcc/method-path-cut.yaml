title: In a method, a clause on a member of a member acts on the outer one
class: silently_wrong
rule: update.transfer
decided_in: section 2.14.4, lines 2935 and 2936
versions: ">=12, <=17"
reason: >
  Only the named data may move. Unless the path begins with this->, GCC drops all but its first member:
  update device(line.slope) sends all of line, and a section of state.data is refused as one of state.
workaround:
  text: Name the inner object through a local reference. From GCC 14, this-> at the start is enough.
  program: classes/member-update/cpp/path
  replace:
    '#pragma acc update device(line.slope)': "Line &inner = line;\n#pragma acc update device(inner.slope)"
programs:
  - id: classes/member-update/cpp/path
    causes: [{label: the values}]
  - id: classes/nested/cpp/path
    causes: [{check: build, message: does not have pointer or array type}]
