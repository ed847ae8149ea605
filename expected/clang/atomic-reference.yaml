title: An atomic on a C++ reference crashes the compiler
class: crash
rule: atomic.exclusive
versions: "24"
reason: >
  A reference to a scalar is a scalar lvalue. Lowering to CIR crashes on it, at another place than it does for
  an array element.
signatures:
  - failures: [build_failure]
    message: '^crash, at libclang-cpp'
    source: ['acc atomic']
scenarios:
  - meets: '^cpp .*atomic.*routine'
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
