subroutine mark(column)
  implicit none
  integer :: column(1024), i
  !$acc parallel loop present(column)
  do i = 1, 1024
    column(i) = 7
  end do
end subroutine

program main
  use accord
  implicit none
  integer :: grid(1024, 3)
  grid = 0
  !$acc data copy(grid)
  call accord_step("call")
  call mark(grid(1, 2))
  call accord_step("leave")
  !$acc end data
  call accord_compare(grid(:, 2), 7, "grid(:, 2)", "the middle column was written")
  call accord_compare(grid(:, [1, 3]), 0, "grid(:, [1, 3])", "its neighbours were not")
  call accord_done()
end program
