title: update does not check that all of its range is present
rule: update.errors
versions: ">=11, <=16"
reason: >
  Partly present data is an error. libgomp looks only for an overlap and copies the whole range,
  over whatever lies beside the mapping. It stops only if the driver happens to refuse the address.
programs:
  - id: update/partly-before/*
    causes: [{kind: no_error, step: 2-update}, {kind: other_error, step: 2-update}]
    intermittent: true
scenarios:
  - meets: 'update\w*( self| device)?: .*partly present'
    causes: [{check: error}]
