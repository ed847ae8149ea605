title: A data clause on a character argument of assumed length makes invalid HLFIR
class: crash
rule: data.copyin.absent
versions: "24"
reason: >
  The argument's `fir.boxchar` is given to `acc.copyin`, which does not take that type. The verifier then
  stops the compiler.
programs:
  - id: modern/character-option/fortran/assumed-length
    causes: [{check: build, message: 'must be any pointer or mappable, but got ''!fir.boxchar'}]
  - id: modern/character-option/fortran/deferred-length
    causes: [{check: build, message: 'must be any pointer or mappable, but got ''!fir.boxchar'}]
  - id: modern/character-option/fortran/member
    causes: [{check: build, message: 'must be any pointer or mappable, but got ''!fir.boxchar'}]
signatures:
  - failures: [build_failure]
    message: 'must be any pointer or mappable, but got ''!fir.boxchar'
    source: ['character']
