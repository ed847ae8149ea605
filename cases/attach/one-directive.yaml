title: A struct and its member in one directive are attached after the upload
guards: >
  The upload of the struct would overwrite an earlier attachment. On the way back, a late detach
  would leave a device address on the host.
rules: [attach.order]
since: "2.6"
tags: [data, structs]
scenario:
  structs:
    s:
      v: {len: 600}
      p: {len: 1000, storage: pointer}
  steps:
    - parallel: {copy: [s, s.p], do: s.p += 1}
