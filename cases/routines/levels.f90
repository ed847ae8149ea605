module rows
contains
  subroutine fill(x, first)
    !$acc routine vector
    integer :: x(50), first, j
    !$acc loop vector
    do j = 1, 50
      x(j) = x(j) + first + j
    end do
  end subroutine
end module

program main
  use accord
  use rows
  implicit none
  integer, parameter :: n = 2000
  integer :: a(50, 40), i
  a = 0
  !$acc parallel loop gang copy(a)
  do i = 1, 40
    call fill(a(:, i), 50*(i - 1))
  end do
  call accord_compare(reshape(a, [n]), [(i, i = 1, n)], 'a', 'the rows')
  call accord_done()
end program
