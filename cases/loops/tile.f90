program main
  use accord
  implicit none
  integer :: a(50, 40), i, j
  a = 0
  !$acc parallel loop tile(*, 7) copy(a)
  do j = 1, 40
    do i = 1, 50
      a(i, j) = a(i, j) + 1
    end do
  end do
  call accord_compare(a, 1, 'a', 'each iteration ran once')
  call accord_done()
end program
