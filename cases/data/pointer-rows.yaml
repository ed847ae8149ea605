title: A section over an array of row pointers maps the rows
guards: >
  The device needs the rows and a table that points at them. Copying the host's table makes the
  kernel fault.
rules: [data.section.pointer-rows]
since: "2.0"
tags: [data]
sources:
  c: [pointer-rows.c]
