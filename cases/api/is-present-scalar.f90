program main
  use openacc
  implicit none
  real(8), allocatable :: dt
  allocate(dt, source=0.5d0)
  call accord_check(.not. acc_is_present(dt), 'absent at first')
  !$acc enter data copyin(dt)
  call accord_check(acc_is_present(dt), 'present once entered')
  !$acc exit data delete(dt)
  call accord_check(.not. acc_is_present(dt), 'absent once released')
  call accord_done()
end program
