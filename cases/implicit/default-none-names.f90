program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), b(n), i
  a = 0
  b = 3
  !$acc parallel loop default(none) copyin(b(1:n/2)) copyout(a(1:n/2))
  cells: do i = 1, n/2
    a(i) = b(i)
    if (mod(i, 2) == 0) cycle cells
    a(i) = -b(i)
  end do cells
  call accord_compare(a, [(merge(3, -3, mod(i, 2) == 0), i = 1, n/2), (0, i = 1, n/2)], 'a', 'the values')
  call accord_done()
end program
