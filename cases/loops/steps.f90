program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), want(n), i
  a = 0; want = 0
  !$acc parallel loop copy(a)
  do i = n - 1, 3, -7
    a(i) = a(i) + 1
  end do
  !$acc parallel loop copy(a)
  do i = 5, 4
    a(i) = 9
  end do
  want(n - 1:3:-7) = 1
  call accord_compare(a, want, 'a', 'the iterations')
  call accord_done()
end program
