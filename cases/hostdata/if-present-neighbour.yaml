title: if_present keeps the host address of an array that begins where a mapped one ends
guards: >
  Two halves of one workspace are passed as two arrays, and only the first is on the device. The second is
  absent, although its address is also the end of the first.
rules: [hostdata.conditional]
since: "2.6"
tags: [data, fuzz]
scenario:
  arrays:
    a: {len: 2000}
  procedures:
    work:
      args: {x: {len: 1000}}
      steps:
        - host: x += 1
    choose:
      args: {y: {len: 1000}}
      steps:
        - host_data:
            use_device: [y]
            if_present: true
            steps:
              - call: {procedure: work, args: [y]}
  steps:
    - data:
        copyin: [a(0..1000)]
        steps:
          - call: {procedure: choose, args: [a(1000..2000)]}
variants:
  adjacent: {languages: [fortran]}
