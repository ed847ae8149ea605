title: A gang loop's reduction into a C++ reference keeps one gang's share
class: silently_wrong
rule: loop.reduction.timing
decided_in: section 2.9.11, lines 2246 to 2249
versions: ">=11, <=17"
reason: >
  The shares of all gangs must be combined. Each gang reads the variable and stores its own result with a
  plain store, so the last one wins. The virtual GPU runs gangs one after the other, which hides that.
workaround:
  text: Reduce into a local variable, and assign that to the reference.
  program: classes/reference-reduction/cpp/separate-loop
  replace:
    'double &dt = result': 'double dt = result'
programs:
  - id: classes/reference-reduction/cpp/separate-loop
    causes: [{label: the smallest limit}]
    intermittent: true
