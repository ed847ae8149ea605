program main
  use accord
  implicit none
  type grid
    integer :: cells
    real(8) :: step
  end type
  integer, parameter :: n = 200000
  type(grid) :: g
  real(4), save :: a(n)
  integer :: i
  g = grid(n, 1)
  !$acc data copyin(g) copyout(a)
  call accord_step('plain')
  !$acc parallel loop present(a)
  do i = 1, n
    a(i) = 1
  end do
  call accord_step('mapped')
  !$acc parallel loop present(g, a)
  do i = 1, g%cells
    a(i) = a(i) + 1
  end do
  call accord_step('end')
  !$acc end data
  call accord_compare(a, 2, 'a', 'the values')
  call accord_done()
end program
