title: Memory from acc_malloc is filled and read by the memcpy routines
guards: >
  No mapping is involved. The kernel must take the pointer as it is.
insensitive: GCC passes a pointer that is not mapped by value, as deviceptr does.
rules: [api.malloc-free, api.memcpy, data.deviceptr]
since: "2.0"
tags: [api]
scenario:
  arrays:
    a: {len: 1000}
    d: {len: 1000, storage: device}
  steps:
    - acc_malloc: {device: d}
    - acc_memcpy_to_device: {data: a, device: d}
    - acc_is_present: {data: a}
    - parallel: {deviceptr: [d], do: d += 1}
    - acc_memcpy_from_device: {data: a, device: d}
    - acc_free: {device: d}
