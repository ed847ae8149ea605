title: A kernel's call of an inline constructor or destructor crashes the compiler
class: crash
rule: routine.implicit
versions: ">=11, <=17"
reason: >
  Implicit routines came with OpenACC 3.3, which GCC does not claim, so it may refuse the call. It must
  not crash, as the device compiler does whenever the host compiler has not inlined such a call.
workaround:
  text: Force the constructor and destructor inline.
  program: classes/scope-guard/cpp/implicit
  replace:
    "\ninline\n": "\n__attribute__((always_inline)) inline\n"
programs:
  - id: classes/scope-guard/cpp/implicit
    causes: [{check: build, message: 'lto1: internal compiler error'}]
signatures:
  - failures: [build_failure]
    lookalike: true
    languages: [cpp]
    source: ['\b(struct|class)\b', '^\s+~?\w+\([^)]*\).*\{']
