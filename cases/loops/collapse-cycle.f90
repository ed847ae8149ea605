program main
  use accord
  implicit none
  integer, parameter :: n = 40
  integer :: a(n, n), i, j
  a = 1
  !$acc parallel loop collapse(2) copy(a)
  do j = 1, n
    do i = 1, n
      if (i == j) then
        a(i, j) = -a(i, j)
        cycle
      end if
      a(i, j) = a(i, j) + i
    end do
  end do
  call accord_compare(a, reshape([((merge(-1, 1 + i, i == j), i = 1, n), j = 1, n)], [n, n]), 'a', 'the matrix')
  call accord_done()
end program
