title: The pointers and references that a lambda captures reach a kernel as host addresses
class: allowed
rule: implicit.lambda
versions: ">=11, <=17"
reason: >
  Since OpenACC 3.0 they lead to the present data. GCC claims 2.6, which does not speak of lambdas, and copies
  the closure bit for bit.
workaround:
  text: Pass the data to the lambda as an argument.
  program: attributes/lambda/cpp
  replace:
    '[=](int i)': '[](int *p, int i)'
    'set(i)': 'set(p, i)'
programs:
  - id: attributes/lambda/cpp
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
  - id: classes/captures/cpp/reference
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
  - id: classes/captures/cpp/view
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {kind: wrong_value}]
