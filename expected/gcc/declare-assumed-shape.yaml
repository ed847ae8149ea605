title: declare rejects an assumed-shape argument
class: refuses_valid_code
rule: declare.procedure
versions: ">=11, <=17"
reason: >
  Only assumed-size arrays are ruled out. GCC refuses assumed-shape ones too, and calls them
  assumed-size.
workaround:
  text: Put the clause on a construct.
  program: declare/assumed-shape/fortran
  replace:
    '!$acc declare copy(x)': ''
    'parallel loop': 'parallel loop copy(x)'
programs:
  - id: declare/assumed-shape/fortran
    causes: [{check: build, message: Assumed-size dummy array}]
scenarios:
  - meets: '^fortran declare \w+: (assumed-shape|pointer|allocatable)'
    causes: [{message: Assumed-size dummy array}]
