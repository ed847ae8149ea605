program main
  use accord
  use openacc
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), i
  !$acc init device_num(1)
  !$acc parallel loop copyout(a)
  do i = 1, n
    a(i) = i
  end do
  call accord_compare(a(n), n, 'a(n)', 'the values')
  call accord_compare(acc_get_device_num(acc_get_device_type()), 1, 'device', 'it is current')
  call accord_done()
end program
