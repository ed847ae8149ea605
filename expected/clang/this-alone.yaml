title: A data clause on `this` crashes the compiler
class: crash
rule: data.copyin.absent
versions: "24"
reason: >
  The specification does not mention `this`, so a compiler may refuse it. clang's checks accept it, and
  lowering to CIR then crashes, at another place than it does for `this[0:1]`.
signatures:
  - failures: [build_failure]
    message: '^crash, at libclang-cpp'
    source: ['[(,]\s*this\s*[,)]']
