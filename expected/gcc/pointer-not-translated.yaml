title: A pointer with no clause is not translated to its present target, as other compilers do
class: doubtful
rule: implicit.c-pointer
versions: ">=11, <=17"
reason: >
  GCC makes the pointer firstprivate, so the kernel follows it to the host. The text does not say whether it is
  translated.
workaround:
  text: Name the target in a present clause.
programs:
  - id: classes/default-present/cpp/global
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
  - id: classes/default-present/cpp/argument
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
