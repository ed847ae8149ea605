title: update moves nothing for a global in declare create
rule: update.transfer
versions: ">=11, <=16"
reason: >
  The variable is present for the whole run, and update must copy present data. GCC issues no copy
  in either direction and reports nothing, so host and device keep different values.
programs:
  - id: implicit/global-update/*
    symptoms: ['^values: ', '^upload_bytes in send: 0 bytes', '^download_bytes in fetch: 0 bytes']
scenarios:
  - meets: '^\w+ update (self|device): .*, declared(, async)?$'
    symptom: '^(transfers|values)'
