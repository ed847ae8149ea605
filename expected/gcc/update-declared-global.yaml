title: update moves nothing for a global in declare create
rule: update.transfer
versions: ">=11, <=16"
reason: >
  The variable is present for the whole run, and update must copy present data. GCC issues no copy
  in either direction and reports nothing, so host and device keep different values.
programs:
  - id: implicit/global-update/*
    causes:
      - {check: values}
      - {check: upload_bytes, step: send, value: 0}
      - {check: download_bytes, step: fetch, value: 0}
scenarios:
  - meets: '^\w+ update (self|device): .*, declared(, async)?$'
    causes: [{check: transfers}, {check: values}]
