title: private and firstprivate on a compute construct give an allocatable no storage
class: crash
rule: compute.private
versions: ">=11, <=17"
reason: >
  Each gang must get its own copy of the array. GCC gives it a descriptor alone, which is undefined
  for private and holds the host's address for firstprivate.
workaround:
  text: Use an array of constant size.
  program: modern/private-allocatable/fortran/allocatable
  replace:
    'integer, allocatable :: pair(:)': 'integer :: pair(0:1)'
    'allocate(pair(0:1))': ''
programs:
  - id: modern/private-allocatable/fortran/allocatable
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
  - id: modern/firstprivate-aggregates/fortran/allocatable
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
