title: A C pointer with no clause, whose target is present, is recorded
guards: >
  Whether the pointer is translated is open, though much code counts on it. The outcome is kept for
  comparison.
insensitive: It only records what the specification leaves open.
rules: [implicit.c-pointer]
since: "2.0"
tags: [data, open]
sources:
  c: [bare-pointer.c]
requires: [separate_memory]
values: open
checks:
  - {measure: upload_bytes, in: run, level: open}
