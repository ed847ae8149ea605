title: acc_unmap_data inside a region that holds the data is an error
guards: >
  The region's end would look for a mapping that is gone. The routine must refuse.
rules: [api.unmap]
since: "3.2"
tags: [api]
scenario:
  arrays:
    a: {len: 1000}
    d: {len: 1000, storage: device}
  steps:
    - acc_malloc: {device: d}
    - acc_map_data: {data: a, device: d}
    - data:
        present: [a]
        steps:
          - acc_unmap_data: {data: a}
