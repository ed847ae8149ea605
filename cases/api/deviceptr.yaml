title: acc_deviceptr gives the device address of a part, and null for absent data
guards: >
  The offset into the mapping must be kept. A kernel then writes through the address.
insensitive: GCC passes a pointer that is not mapped by value, as deviceptr does.
rules: [api.address-lookup]
since: "2.0"
tags: [api]
scenario:
  arrays:
    a: {len: 3000}
    d: {len: 1000, storage: device}
  steps:
    - acc_deviceptr: {data: a(1000..2000), device: d}
    - enter_data: {copyin: [a]}
    - acc_deviceptr: {data: a(1000..2000), device: d}
    - parallel: {deviceptr: [d], do: d += 1}
    - exit_data: {copyout: [a]}
