subroutine relax(grid)
  implicit none
  real :: grid(64, 64)
  integer :: i, j
#ifdef ROUND_TRIP
  !$acc update self(grid)
  !$acc update device(grid)
#endif
  !$acc kernels
  do j = 1, 64
    do i = 1, 64
      grid(i, j) = grid(i, j) + 1
    end do
  end do
  !$acc end kernels
end subroutine

program main
  use accord
  implicit none
  real :: grid(64, 64)
  integer :: k
  grid = 0
  !$acc data copy(grid)
  do k = 1, 3
    call accord_step("call")
    call relax(grid)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(grid, 3, "grid", "each call added one")
  call accord_done()
end program
