title: Sections, members and implicit attributes are lowered as they are written
rules: [data.copyin.absent]
scenario:
  arrays:
    a: {shape: [100, 8]}
    b: {len: 1000, storage: allocatable}
    c: {len: 1000}
    g: {len: 1000, scope: global, declare: create}
  scalars:
    x: {value: 2}
  structs:
    s:
      p: {len: 500, storage: pointer}
  steps:
    - enter_data: {copyin: [a(2..5), b(100..), s, s.p(..300)], if: true, async: 1}
    - wait: {queues: [1]}
    - data:
        copyout: [zero c]
        steps:
          - parallel: {do: c = x}
    - kernels: {do: c += 1}
    - update: {self: [b(200..400)], if_present: true}
    - exit_data: {copyout: [a(2..5)], delete: [b(100..), s.p(..300)], finalize: true}
    - exit_data: {delete: [s]}
