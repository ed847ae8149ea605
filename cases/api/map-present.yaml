title: acc_map_data of present data is an error
guards: >
  The array already has a device copy. A second one would make lookups ambiguous.
rules: [api.map.errors]
since: "2.0"
tags: [api]
scenario:
  arrays:
    a: {len: 1000}
    d: {len: 1000, storage: device}
  steps:
    - enter_data: {copyin: [a]}
    - acc_malloc: {device: d}
    - acc_map_data: {data: a, device: d}
