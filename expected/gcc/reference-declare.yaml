title: declare rejects a C++ reference as an array section
class: refuses_valid_code
rule: declare.procedure
versions: ">=11, <=17"
reason: >
  The clause names a whole variable of the directive's own scope. GCC rewrites the reference as what it
  refers to, and then mistakes that for a section.
workaround:
  text: Name the reference on the compute construct.
  program: classes/reference-visible/cpp/declare
  replace:
    '#pragma acc declare copy(place)': ''
    'copyin(keys)': 'copyin(keys) copy(place)'
programs:
  - id: classes/reference-visible/cpp/declare
    causes: [{check: build, message: array section in}]
