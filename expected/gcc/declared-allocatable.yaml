title: allocate makes no device copy of a declared allocatable
rule: declare.allocatable.allocate
versions: ">=11, <=16"
reason: >
  Allocating a variable in declare create or device_resident must allocate it on the device too. GCC
  maps only its descriptor, so the first directive that needs the array stops the program, or
  copies it in and out.
programs:
  - id: present/module-allocatable/fortran
    causes: [{check: exit, step: '*', message: is not mapped}]
  - id: field/declared-cycles/fortran
    causes: [{check: exit, step: 2-update, message: is not mapped}]
  - id: field/resident-allocatable/fortran
    causes: [{check: exit, step: 2-parallel, message: present clause}]
    versions: "<=14"
  # Each kernel now maps the array for itself, so values travel through the host's copy.
  - id: field/resident-allocatable/fortran
    causes: [{check: transfers, step: 2-parallel}, {check: transfers, step: 3-parallel}]
    versions: ">=15"
scenarios:
  - meets: 'declared and allocated'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
