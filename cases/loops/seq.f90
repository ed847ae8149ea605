program main
  use accord
  implicit none
  integer :: a(50, 40), i, j
  a = 1
  !$acc parallel loop copy(a)
  do j = 1, 40
    !$acc loop seq
    do i = 2, 50
      a(i, j) = a(i, j) + a(i - 1, j)
    end do
  end do
  call accord_compare(a(50, :), 50, 'a(50, :)', 'the recurrences')
  call accord_done()
end program
