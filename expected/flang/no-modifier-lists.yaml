title: The modifiers capture, alwaysin and alwaysout cannot be parsed
class: allowed
rule: v34.capture
versions: "24"
reason: >
  They came with OpenACC 3.4, and flang claims 3.3.
programs:
  - id: data/always-in/fortran
    causes: [{check: build, message: 'expected end of OpenACC directive'}]
  - id: data/always-out/fortran
    causes: [{check: build, message: 'expected end of OpenACC directive'}]
  - id: data/capture/fortran
    causes: [{check: build, message: 'expected end of OpenACC directive'}]
  - id: reject/wrong-modifier/fortran
    causes: [{check: build, message: 'expected end of OpenACC directive'}]
