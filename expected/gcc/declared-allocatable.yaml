title: allocate makes no device copy of a declared allocatable
class: missing_feature
rule: declare.allocatable.allocate
versions: ">=11, <=17"
reason: >
  Allocating a variable in declare create or device_resident must allocate it on the device too. GCC
  maps only its descriptor, so the first directive that needs the array stops the program, or
  copies it in and out. In 11 and 12, enter data on it can also fail an assertion.
ticket: https://gcc.gnu.org/PR106643
workaround:
  text: Leave declare out. Open a data region after allocate, and end it before deallocate.
  program: field/declared-cycles/fortran
  replace:
    '!$acc declare create(g)': ''
    'allocate(g(200000))': "allocate(g(200000))\n!$acc data create(g)"
    'deallocate(g)': "!$acc end data\ndeallocate(g)"
programs:
  - id: present/module-allocatable/fortran
    causes: [{check: exit, step: '*', message: is not mapped}]
  - id: declare/allocated-elsewhere/fortran
    causes: [{label: allocate made it present}, {check: exit, message: 'present clause|is not mapped'}]
  - id: field/declared-cycles/fortran
    causes: [{check: exit, step: 2-update, message: is not mapped}]
  - id: field/resident-allocatable/fortran
    causes: [{check: exit, step: 2-parallel, message: present clause}]
    versions: "<=14"
  # Each kernel now maps the array for itself, so values travel through the host's copy.
  - id: field/resident-allocatable/fortran
    causes: [{check: transfers, step: 2-parallel}, {check: transfers, step: 3-parallel}]
    versions: ">=15"
  - id: field/declared-elsewhere/fortran
    causes: [{check: exit, step: enter, message: 'goacc_enter_data_internal: Assertion'}]
    versions: "<=12"
  - id: apps/dam-break/fortran/declared
    causes: [{check: exit, step: set-up, message: is not mapped}]
  - id: routines/shared-table/fortran/allocatable
    causes: [{check: exit, message: present clause}]
    versions: "<=14"
  # The routine reads the module's descriptor on the device, which nothing has filled in.
  - id: routines/shared-table/fortran/allocatable
    causes: [{message: 'libgomp: cu\w+ error'}, {label: the routine saw the table}]
    versions: ">=15, <=16"
  # The memory that it reads has been freed, and on a chip may still hold the table.
  - id: routines/shared-table/fortran/allocatable
    causes: [{message: 'libgomp: cu\w+ error'}, {label: the routine saw the table}]
    versions: ">=17"
    intermittent: true
  - id: declare/deallocate-in-region/fortran
    causes: [{check: error, kind: stopped_elsewhere, message: present clause}]
    versions: "<=14"
  - id: declare/deallocate-in-region/fortran
    causes: [{check: transfers, step: 2-data}]
    versions: ">=15"
scenarios:
  - meets: 'enter data \w+: .*, declared'
    causes: [{message: 'goacc_enter_data_internal: Assertion'}]
  - meets: 'declared and allocated'
    causes: [{check: exit}, {check: error}, {check: transfers}, {check: values}]
