title: Attaching a Fortran member writes its address but not its bounds
class: crash
rule: attach.first
versions: ">=11, <=17"
reason: >
  The descriptor must go along with the pointer. In a struct that was created and not uploaded,
  device code finds bounds that nothing ever wrote.
workaround:
  text: Enter the struct with copyin, not create.
  program: attach/created-struct/fortran/plain
  replace:
    'create(s)': 'copyin(s)'
programs:
  - id: attach/created-struct/fortran/*
    causes:
      - {check: exit, step: 3-parallel, message: illegal memory access}
      - {kind: wrong_value, variable: s.p}
scenarios:
  - meets: '^fortran .*(create|copyout): struct whole, absent'
    causes: [{message: illegal memory access}, {check: values}]
