title: A local array in declare device_resident gets no device memory
class: crash
rule: declare.device-resident
versions: ">=11, <=17"
reason: >
  The clause must allocate the array on the device for as long as its procedure runs. GCC accepts it and maps
  nothing, so a present clause stops the program.
workaround:
  text: Use declare create.
  program: declare/resident-local/fortran
  replace:
    'declare device_resident': 'declare create'
programs:
  - id: declare/resident-local/fortran
    causes: [{check: exit, message: present clause}]
