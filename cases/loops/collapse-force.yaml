title: "collapse(force:) allows code between the loops"
guards: >
  That code may run more often than written. The inner body must still run once.
unwitnessed: true
rules: [loop.collapse.force]
since: "3.3"
tags: [loops]
sources:
  c: [collapse-force.c]
