title: deviceptr on a data construct holds for the kernels inside it
guards: >
  A library routine names its device arguments once, around all its kernels. They must use the address as it
  is, and move nothing.
rules: [data.deviceptr, hostdata.address]
since: "2.0"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 1000}
  procedures:
    work:
      args: {x: {len: 1000}}
      steps:
        - data:
            deviceptr: [x]
            steps:
              - parallel: {do: x += 1}
  steps:
    - data:
        copy: [a]
        steps:
          - host_data:
              use_device: [a]
              steps:
                - call: {procedure: work, args: [a]}
