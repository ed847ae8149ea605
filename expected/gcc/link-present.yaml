title: A global in declare link is present before it is mapped
class: crash
rule: declare.link
versions: ">=11, <=17"
reason: >
  link reserves only a reference, and the data is absent until a clause maps it. For C and C++,
  acc_is_present answers true all along, and enter data fails an assertion.
workaround:
  text: Leave declare link out, unless a routine uses the global.
  program: declare/link-entered/c
  replace:
    '#pragma acc declare link(g)': ''
programs:
  - id: declare/link-entered/c*
    causes: [{check: exit, step: 1-enter-data, message: Assertion}]
  - id: declare/link/c*
    causes: [{kind: wrong_answer, routine: acc_is_present}]
scenarios:
  - meets: '^c.*, linked'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
