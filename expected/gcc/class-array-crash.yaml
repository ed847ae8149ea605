title: A polymorphic assumed-shape array in a data clause crashes the compiler
class: crash
rule: data.copy.absent
versions: ">=11, <=17"
reason: >
  The array is a contiguous variable, which a data clause may name. Whatever a compiler makes of its
  dynamic type, it may not crash.
workaround:
  text: Declare the argument with its actual type.
  program: modern/class-array/fortran/class-argument
  replace:
    'class(particle)': 'type(ion)'
programs:
  - id: modern/class-array/fortran/class-argument
    causes: [{check: build, message: 'internal compiler error: (Segmentation fault|in hash_operand|tree check.* in gfc_class_data_get)'}]
signatures:
  - failures: [build_failure]
    lookalike: true
    languages: [fortran]
    source: ['class\(.*\(:']
