module physics
  implicit none
  abstract interface
    subroutine source_term(u)
      real(8), intent(inout) :: u(:)
    end subroutine
  end interface
  procedure(source_term), pointer :: add_source => null()
contains
  subroutine heating(u)
    real(8), intent(inout) :: u(:)
    integer :: i
    !$acc parallel loop present(u)
    do i = 1, size(u)
      u(i) = u(i) + i
    end do
  end subroutine
end module

program main
  use accord
  use physics
  implicit none
  integer, parameter :: n = 1000
  real(8) :: u(n)
  integer :: i
  u = 1
  add_source => heating
  !$acc data copy(u)
  call add_source(u)
  !$acc end data
  call accord_compare(u, [(1 + i, i = 1, n)], 'u', 'the source was added')
  call accord_done()
end program
