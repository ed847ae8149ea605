title: A pointer in a struct within a struct is attached and detached
guards: >
  The pointer's place in the device copy follows from a path of three names. A kernel must reach the target
  through it, and the host's pointer must come back unchanged.
rules: [attach.first, detach.count]
since: "2.6"
tags: [data, fuzz]
scenario:
  structs:
    s:
      p: {len: 1000, storage: pointer}
      mesh.cells.q: {len: 1000, storage: pointer}
  steps:
    - data:
        copy: [s]
        steps:
          - data:
              copy: [s.mesh.cells.q]
              copyin: [s.p]
              steps:
                - parallel: {present: [s], do: s.mesh.cells.q += s.p}
