title: update moves nothing for the bare name of a global in declare create
class: silently_wrong
rule: update.transfer
decided_in: section 2.14.4, lines 2935 and 2936
versions: ">=11, <=17"
reason: >
  The variable is present for the whole run, and update must copy present data. GCC issues no copy
  in either direction and reports nothing, so host and device keep different values.
workaround:
  text: Name a section, such as v[0:N]. For a scalar, call acc_update_device or acc_update_self.
  program: implicit/global-update/c
  replace:
    'device(v)': 'device(v[0:N])'
    'self(v)': 'self(v[0:N])'
  rewrites:
    - {from: '(#pragma acc update.*\b(device|self|host) ?\(\w+)\)', to: '${1}[:])'}
    - {from: '(?i)(!\$acc update.*\b(device|self|host) ?\(\w+)\)', to: '${1}(:))'}
    - {from: '(?i)(!\$acc update.*\b(device|self|host) ?\(\w+)\)', to: '${1}(:, :))'}
  restructurings: [routine_for_update]
programs:
  - id: implicit/global-update/*
    causes:
      - {check: values}
      - {check: upload_bytes, step: send, value: 0}
      - {check: download_bytes, step: fetch, value: 0}
  - id: routines/module-data/*/scalar
    causes: [{label: the settings of this step}]
scenarios:
  - meets: '^\w+ update (self|device): .*, declared(, async)?$'
    causes: [{check: transfers}, {check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    source: ['declare (create|copyin|device_resident)', 'acc update']
