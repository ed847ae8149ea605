program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), b(n), i
  !$acc kernels create(a) copyout(b)
  do i = 1, n
    a(i) = i
  end do
  do i = 1, n
    b(i) = a(n + 1 - i)
  end do
  !$acc end kernels
  call accord_compare(b, [(n + 1 - i, i = 1, n)], 'b', 'the reversal')
  call accord_done()
end program
