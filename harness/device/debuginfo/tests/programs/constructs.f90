module steps
  implicit none
contains
  subroutine step(a, b, n)
    integer :: n, i
    real :: a(0:n), b(:), fixed(2, 3)
    real, allocatable :: work(:)
    allocate (work(3:n))
    !$acc parallel loop copy(a, b, fixed, work)
    do i = 1, 2
      a(i) = b(i) + fixed(i, i) + work(i + 2)
    end do
    call ask('mapped', 0_8, 0, 'a b fixed work')
  end subroutine
end module

program constructs
  use steps
  implicit none
  real :: x(0:8), y(5)
  call step(x, y, 8 + command_argument_count())
end program
