module doubling
  implicit none
  interface double
    subroutine double(x)
      integer, intent(inout) :: x
    end subroutine
  end interface
  !$acc routine(double) seq
end module

subroutine double(x)
  implicit none
  !$acc routine seq
  integer, intent(inout) :: x
  x = 2*x
end subroutine

program main
  use accord
  use doubling
  implicit none
  integer, parameter :: n = 1000
  integer :: a(n), i
  a = [(i, i = 1, n)]
  !$acc parallel loop copy(a)
  do i = 1, n
    call double(a(i))
  end do
  call accord_compare(a, [(2*i, i = 1, n)], 'a', 'the values')
  call accord_done()
end program
