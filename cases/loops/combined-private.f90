program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), pair(2), i
  !$acc parallel loop gang vector private(pair) copyout(a)
  do i = 1, n
    pair = [i, 2*i]
    a(i) = pair(mod(i, 2) + 1)
  end do
  call accord_compare(a, [(i*(mod(i, 2) + 1), i = 1, n)], 'a', 'the temporaries')
  call accord_done()
end program
