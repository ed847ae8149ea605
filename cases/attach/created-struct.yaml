title: Attaching a member of a created struct gives the device its bounds too
guards: >
  The struct was never uploaded, so the descriptor must come with the pointer. Without it the kernel
  indexes by whatever the memory held.
rules: [attach.first]
since: "2.6"
tags: [data, structs, fuzz]
scenario:
  structs:
    s:
      p: {shape: [50, 30], storage: pointer, lower: 900000}
  steps:
    - enter_data: {create: [s]}
    - enter_data: {copyin: [s.p]}
    - parallel: {present: [s], do: s.p += 1}
    - exit_data: {copyout: [s.p]}
    - exit_data: {delete: [s]}
variants:
  plain: {languages: [fortran]}
