title: collapse rejects a template parameter
class: refuses_valid_code
rule: loop.collapse
versions: ">=11, <=17"
reason: >
  The count may be any constant positive integer expression. GCC wants its value while it parses the
  template, though it accepts a parameter in tile.
workaround:
  text: Write the count as a literal.
  program: classes/template-constants/cpp/collapse
  replace:
    'collapse(Depth)': 'collapse(2)'
programs:
  - id: classes/template-constants/cpp/collapse
    causes: [{check: build, message: collapse argument needs positive constant}]
