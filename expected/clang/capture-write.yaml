title: An atomic capture that writes a sum is refused
class: refuses_valid_code
rule: atomic.capture
versions: "24"
reason: >
  Section 2.12 lists the form `{v = x; x = expr;}`. If `expr` has a binary operator at its top, clang takes
  the statement for an update, and refuses it because neither operand is `x`.
programs:
  - id: atomics/capture-forms/c/int32
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
  - id: atomics/capture-forms/c/int64
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
  - id: atomics/capture-forms/c/real32
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
  - id: atomics/capture-forms/c/real64
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
  - id: atomics/capture-forms/c/uint32
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
  - id: atomics/capture-forms/cpp/int32
    causes: [{check: build, message: '''atomic capture'' directive is invalid'}]
signatures:
  - failures: [build_failure]
    message: '''atomic capture'' directive is invalid'
    source: ['atomic capture']
