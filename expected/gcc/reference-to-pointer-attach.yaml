title: enter data on a section through a C++ reference to a pointer stops the program
class: crash
rule: attach.absent.no-op
versions: ">=14, <=17"
reason: >
  The pointer itself is absent, so only its target may be mapped. GCC attaches the pointer as if it were
  a member, and libgomp stops. A pointer that a lambda captures by reference is one too.
  GCC 11 to 13 are right.
workaround:
  text: Copy the pointer to a local variable, or capture it by value.
  program: classes/inside-lambda/cpp/enter-data
  replace:
    '[&]': '[=]'
programs:
  - id: classes/reference-argument/cpp/pointer
    causes: [{check: exit, message: struct not mapped for attach}]
  - id: classes/inside-lambda/cpp/enter-data
    causes: [{check: exit, message: struct not mapped for attach}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [cpp]
    source: ['enter data', '\* *&|\[&']
