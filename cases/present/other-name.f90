subroutine number(flat, n)
  implicit none
  integer :: n, flat(n), i
  !$acc parallel loop present(flat)
  do i = 1, n
    flat(i) = i
  end do
end subroutine

program main
  use accord
  implicit none
  integer :: grid(64, 32), i
  grid = 0
  !$acc data copyout(grid)
  call accord_step("call")
  call number(grid, size(grid))
  call accord_compare(grid, 0, "grid", "the host copy is untouched so far")
  call accord_step("leave")
  !$acc end data
  call accord_compare(grid, reshape([(i, i = 1, 2048)], [64, 32]), "grid", "the callee filled grid")
  call accord_done()
end program
