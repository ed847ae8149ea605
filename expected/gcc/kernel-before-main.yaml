title: A compute construct in the constructor of a global object stops the program
class: crash
rule: count.dynamic
versions: ">=11, <=17"
reason: >
  Nothing in the text keeps a compute construct out of static initialisation. GCC registers the device
  code in a constructor of its own, which runs after the program's, so libgomp does not find the kernel.
workaround:
  text: Build the object on first use, as a static variable of a function.
  program: classes/global-object/cpp/kernel
  replace:
    "Squares squares;\n": ''
    '  static int out[N];': "  static Squares squares;\n  static int out[N];"
programs:
  - id: classes/global-object/cpp/kernel
    causes: [{check: exit, message: target function wasn't mapped}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [cpp]
    message: target function wasn't mapped
