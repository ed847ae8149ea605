program main
  use accord
  use openacc
  implicit none
  integer, parameter :: dates(*) = [201111, 201306, 201510, 201711, 201811, 201911, 202011, 202111, 202211, 202506]
  call accord_check(any(dates == _OPENACC) .or. _OPENACC > 202506, 'a known date')
  call accord_compare(openacc_version, _OPENACC, 'openacc_version', 'the module agrees')
  call accord_done()
end program
