title: A `_Bool` as an integer argument makes invalid CIR
class: crash
rule: wait.directive
versions: "24"
reason: >
  `_Bool` is an integer type, and clang's checks accept it in `wait`, in `num_gangs` and as the bound of a
  section. It is cast as if it were a CIR integer, and the verifier stops the compiler.
signatures:
  - failures: [build_failure]
    message: '''cir.builtin_int_cast'' op operand'
    source: ['_Bool|bool']
