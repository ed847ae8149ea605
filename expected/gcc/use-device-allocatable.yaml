title: host_data rejects a Fortran allocatable array
class: refuses_valid_code
rule: hostdata.address
versions: ">=11, <=17"
reason: >
  use_device takes the name of any variable or array, and buffers for MPI are usually allocatable.
  gfortran refuses one, although it takes the same array as a pointer or an argument.
workaround:
  text: Pass the array to a procedure, and put host_data there.
  program: interop/host-data-arrays/fortran/allocatable
  replace:
    '    DUMMY': '    real(8) :: a(n)'
programs:
  - id: interop/host-data-arrays/fortran/allocatable
    causes: [{check: build, kind: not_built, message: ALLOCATABLE object .* in USE_DEVICE clause}]
scenarios:
  - meets: '^fortran (host_data|false if) use_device: allocatable'
    causes: [{check: build, message: ALLOCATABLE object .* in USE_DEVICE clause}]
