title: finalize on a member leaves its struct present
guards: >
  The directive names only the target. The struct has its own counter.
rules: [count.finalize, attach.by-data-clause]
since: "2.6"
tags: [data, structs, fuzz]
scenario:
  structs:
    s:
      v: {len: 600}
      p: {len: 1000, storage: pointer}
  steps:
    - enter_data: {copyin: [s]}
    - enter_data: {copyin: [s.p]}
    - exit_data: {copyout: [s.p], finalize: true}
    - parallel: {present: [s], do: s.v += 1}
    - exit_data: {copyout: [s]}
