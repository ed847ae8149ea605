title: declare inside a block construct makes invalid HLFIR
class: crash
rule: declare.procedure
versions: "24"
reason: >
  The block here is inside a loop. A value that is defined in the block is used where it is out of scope, and
  the verifier stops the compiler.
programs:
  - id: modern/block-data/fortran/declared
    causes: [{check: build, message: 'does not dominate this use'}]
signatures:
  - failures: [build_failure]
    message: 'does not dominate this use'
    source: ['acc declare']
