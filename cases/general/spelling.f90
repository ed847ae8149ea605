program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  real(8) :: a(n), b(n)
  integer :: i
  a = 3
  call accord_step('run')
  !$ACC Parallel LOOP CopyIn(A(1:1000)), &
  !$Acc&  COPYOUT(b(1:1000))
  do i = 1, 1000
    b(i) = a(i)
  end do
  call accord_compare(b(1:1000), 3, 'b(1:1000)', 'the copy')
  call accord_done()
end program
