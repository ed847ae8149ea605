program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  type grid
    integer :: cells
    real(8) :: step
  end type
  type(grid) :: g
  real(8) :: a(n)
  integer :: turn, i
  g = grid(n, 1); a = 0
  !$acc data copyin(g) copy(a)
  do turn = 1, 10
    call accord_step('loop')
    !$acc parallel loop present(g, a) async(1)
    do i = 1, g%cells
      a(i) = a(i) + g%step
    end do
#ifdef DEFECT
    !$acc update self(g)
#endif
  end do
  call accord_step('end')
  !$acc wait
  !$acc end data
  call accord_compare(a, 10, 'a', 'the values')
  call accord_done()
end program
