title: Under default(present), this is not translated to its present object, as other compilers do
class: doubtful
rule: implicit.c-pointer
versions: ">=11, <=17"
reason: >
  GCC makes this firstprivate, so the kernel follows it to the host. The text does not say whether it is
  translated if no clause names it.
workaround:
  text: Name this[0:1] in a present clause.
programs:
  - id: classes/implicit-this/cpp/default-present
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
