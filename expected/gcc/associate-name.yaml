title: An associate name for a scalar or a derived type is mapped as the address that it holds
class: silently_wrong
rule: implicit.aggregate.copy
decided_in: section 2.6.2, lines 1299 to 1302
versions: ">=11, <=17"
reason: >
  The name is a variable of its selector's type, and gets that type's data attribute. GCC takes it for
  an 8-byte pointer: a kernel follows a host address, or gets the first 8 bytes of a derived type and
  reads on past them. For a real scalar in parallel the compiler crashes. A compiler that is built with its
  checks on, as the trunk is, finds the pointer's type wrong and stops.
workaround:
  text: Write the selector itself in the kernel.
  program: modern/associate-outside/fortran/derived-type
  replace:
    '+ land%heat(i)': '+ m%land%heat(i)'
programs:
  - id: modern/associate-outside/fortran/derived-type
    causes:
      - {check: build, message: non-trivial conversion}
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
  - id: modern/associate-scalar/fortran/member
    causes: [{check: build, message: 'in convert_mode_scalar|non-trivial conversion'}]
  - id: modern/associate-scalar/fortran/in-kernels
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
  - id: modern/associate-scalar/fortran/named
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
