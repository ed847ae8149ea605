program main
  use accord
  implicit none
  integer, parameter :: n = 90
  integer :: neighbour(3), code(n), axis, p
  do axis = 1 + command_argument_count(), 3
    !$acc parallel loop gang vector private(neighbour) copyout(code)
    do p = 1, n
      neighbour(1) = p
      neighbour(2) = 0
      neighbour(3) = 0
      neighbour(axis) = neighbour(axis) + 1
      code(p) = neighbour(1) + 1000*neighbour(2) + 1000000*neighbour(3)
    end do
    call accord_compare(code, [(p + 1000**(axis - 1), p = 1, n)], 'code', 'the store was kept')
  end do
  call accord_done()
end program
