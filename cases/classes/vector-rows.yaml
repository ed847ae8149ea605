title: A std::vector of std::vector is reached through a table of device addresses
guards: >
  Each row is a buffer of its own, with its own length. The table holds what acc_copyin returned, and must arrive as
  it is.
rules: [api.copyin-create, api.copyout-delete]
since: "2.0"
tags: [real-cpp, library]
sources:
  cpp: [vector-rows.cpp]
