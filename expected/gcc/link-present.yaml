title: A global in declare link is present before it is mapped
rule: declare.link
versions: ">=11, <=16"
reason: >
  link reserves only a reference, and the data is absent until a clause maps it. For C and C++,
  acc_is_present answers true all along, and enter data fails an assertion.
programs:
  - id: declare/link-entered/c*
    symptoms: ['^exit in 1-enter-data: .*Assertion']
  - id: declare/link/c*
    symptoms: ['^values: wrong: acc_is_present\(g\) is false']
scenarios:
  - meets: '^c.*, linked'
    symptom: '^(exit|error|transfers|values)'
