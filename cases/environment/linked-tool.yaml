title: A linked-in acc_register_library is called at start-up
guards: >
  A tool can be built into the program this way. It must get the registration routine before the
  first construct.
rules: [env.proflib]
since: "2.5"
tags: [environment, profiling]
sources:
  fortran: [linked-tool.f90, linked-tool-library.c]
  c: [linked-tool.c]
