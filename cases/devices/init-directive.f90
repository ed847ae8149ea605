program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), i
  !$acc init
  !$acc parallel loop copyout(a)
  do i = 1, n
    a(i) = i
  end do
  call accord_compare(a(n), n, 'a(n)', 'the values')
  call accord_done()
end program
