title: allocate makes no device copy of a declared allocatable
rule: declare.allocatable.allocate
versions: ">=11, <=16"
reason: >
  Allocating a variable in declare create or device_resident must allocate it on the device too. GCC
  maps only its descriptor, so the first directive that needs the array stops the program, or
  copies it in and out.
programs:
  - id: present/module-allocatable/fortran
    symptoms: ['^exit .*is not mapped']
  - id: field/declared-cycles/fortran
    symptoms: ['^exit in 2-update: .*is not mapped']
  - id: field/resident-allocatable/fortran
    symptoms: ['^exit in 2-parallel: .*present clause']
    versions: "<=14"
  # Each kernel now maps the array for itself, so values travel through the host's copy.
  - id: field/resident-allocatable/fortran
    symptoms: ['^transfers in [23]-parallel: (upload|download) of']
    versions: ">=15"
scenarios:
  - meets: 'declared and allocated'
    symptom: '^(exit|error|transfers|values)'
